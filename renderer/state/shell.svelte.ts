import type { Kind } from '@shared/board/rules';
import { kindsFor, type Topic } from '@shared/journey/guide';
import type { View } from '@shared/stored/preferences';
import type { Technique } from '@shared/deduce/technique';
import type { Result } from '@shared/result';
import type { Ask } from '../desktop/ask';
import type { Settings } from './settings.svelte';

export type DialogName =
  'settings' | 'help' | 'shortcuts' | 'about' | 'import' | 'copy' | 'print' | 'restore';

/** What the Puzzles view shows. */
export type PuzzlesPage = 'home' | 'album' | 'editor' | 'journey' | 'techniques' | 'progress' | 'review';

interface Notice {
  readonly text: string;
  /** A warning stays until it is dismissed; a remark goes by itself. */
  readonly tone: 'remark' | 'warning';
  /** A failure to open a board is old news once another has opened. */
  readonly about?: 'opening';
}

const REMARK_MS = 3000;

/** What surrounds the views: which one shows, the open dialog, and notices. */
export class Shell {
  dialog: DialogName | undefined = $state();
  puzzlesPage: PuzzlesPage = $state('home');
  /** What the Techniques page is about. */
  topic: Topic = $state.raw({ technique: 'last-square', kind: 'no-touching' });
  /** The id of the game on the Review page. */
  reviewed = $state('');
  historyPage = $state(0);
  /** How many backups have been restored. Each one makes the view read everything again. */
  restores = $state(0);
  notices: readonly Notice[] = $state.raw([]);
  savingProblem: string | undefined = $state();
  /** False while the window is minimised or the machine sleeps. */
  present = $state(true);

  readonly #ask: Ask;
  readonly #settings: Settings;

  constructor(ask: Ask, settings: Settings) {
    this.#ask = ask;
    this.#settings = settings;
  }

  get view(): View {
    return this.#settings.chosen.view;
  }

  show(view: View): void {
    // Only the editor has work in it to come back to.
    if (view !== 'puzzles' && this.puzzlesPage !== 'editor') this.puzzlesPage = 'home';
    if (view !== this.view) this.#settings.choose({ view });
  }

  showPuzzles(page: PuzzlesPage = 'home'): void {
    this.puzzlesPage = page;
    this.show('puzzles');
  }

  showReview(id: string): void {
    this.reviewed = id;
    this.showPuzzles('review');
  }

  showTechnique(technique: Technique, kind: Kind = this.topic.kind): void {
    const kinds = kindsFor(technique);
    this.topic = { technique, kind: kinds.includes(kind) ? kind : kinds[0] };
    this.showPuzzles('techniques');
  }

  /** Whether the board on show is the editor's, and not the game's. */
  get editing(): boolean {
    return this.view === 'puzzles' && this.puzzlesPage === 'editor';
  }

  /** It takes the place of the last, since a pile of them would hide the board. */
  remark(text: string): void {
    this.notices = this.notices.filter(({ tone }) => tone !== 'remark');
    const notice = this.#post({ text, tone: 'remark' });
    setTimeout(() => this.dismiss(notice), REMARK_MS);
  }

  warn(text: string, about?: Notice['about']): void {
    this.#post({ text, tone: 'warning', about });
  }

  dismissAbout(about: Notice['about']): void {
    if (this.notices.some((each) => each.about === about))
      this.notices = this.notices.filter((each) => each.about !== about);
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
  }

  /** The value, or a warning to the player and nothing. */
  valueOrWarn<Value>(result: Result<Value>): Value | undefined {
    if (!result.ok) this.warn(result.error);
    return result.ok ? result.value : undefined;
  }

  /** Says how saving a file went, and gives its name. There is none if the player cancelled. */
  reportSave(saved: Result<string | undefined>): string | undefined {
    const name = this.valueOrWarn(saved);
    if (name) this.remark(`Saved as “${name}”.`);
    return name;
  }

  /** `what` starts the confirmation: "Puzzle ID". */
  async copy(text: string, what: string): Promise<void> {
    const copied = await this.#ask('copyText', text);
    if (copied.ok) this.remark(`${what} copied.`);
    else this.warn(copied.error);
  }

  #post(notice: Notice): Notice {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text), notice];
    return notice;
  }
}

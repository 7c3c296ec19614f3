import type { Command } from '@shared/commands';
import type { View } from '@shared/preferences';
import type { Result } from '@shared/result';
import { ask } from '../desktop/ask';
import type { Settings } from './settings.svelte';
import type { DIALOGS } from '../app/screens';

type Takeover = Partial<Record<Command, () => unknown>>;

interface Notice {
  readonly text: string;
  /** A warning stays until it is dismissed; a remark goes by itself. */
  readonly tone: 'remark' | 'warning';
}

const REMARK_MS = 3000;

/** What surrounds the views: which one shows, the open dialog, and notices. */
export class Shell {
  dialog: keyof typeof DIALOGS | undefined = $state();
  notices: readonly Notice[] = $state.raw([]);
  savingProblem: string | undefined = $state();
  /** False while the window is minimised or the machine sleeps. */
  present = $state(true);
  /** The commands that the view on show does in its own way. */
  takenOver: Takeover = {};

  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get view(): View {
    return this.#settings.chosen.view;
  }

  show(view: View): void {
    if (view !== this.view) this.#settings.choose({ view });
  }

  /** During a component's set-up; lasts as long as the component. */
  takeOver(commands: Takeover): void {
    $effect(() => {
      this.takenOver = commands;
      return () => (this.takenOver = {});
    });
  }

  remark(text: string): void {
    const notice = this.#post({ text, tone: 'remark' });
    setTimeout(() => this.dismiss(notice), REMARK_MS);
  }

  warn(text: string): void {
    this.#post({ text, tone: 'warning' });
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
  }

  /** The value, or a warning to the player and nothing. */
  valueOrWarn<Value>(result: Result<Value>): Value | undefined {
    if (!result.ok) this.warn(result.error);
    return result.ok ? result.value : undefined;
  }

  /** `what` starts the confirmation: "Puzzle ID". */
  async copy(text: string, what: string): Promise<void> {
    const copied = await ask('copyText', text);
    if (copied.ok) this.remark(`${what} copied.`);
    else this.warn(copied.error);
  }

  #post(notice: Notice): Notice {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text), notice];
    return notice;
  }
}

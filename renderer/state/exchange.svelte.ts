import { excerptOf, type Incoming } from '@shared/exchange/content';
import { UNREADABLE } from '@shared/exchange/unreadable';
import type { BoardList } from '@shared/notation/board-list';
import { MAX_TEXT } from '@shared/notation/limit';
import type { PictureReading } from '@shared/picture/read-picture';
import { inWords, type Result } from '@shared/result';
import { handOver, type Ask } from '../desktop/ask';
import { Query } from '../desktop/query.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Shell } from './shell.svelte';
import type { Opener } from './opener.svelte';

/** A smaller file is read in a moment, and may prove to be a game, which needs no preview. */
const SLOW_BYTES = 300_000;

/** Games and boards on their way in or out: by file, by paste or by drop. */
export class Exchange {
  /** The file that the preview's text came from, if any. */
  name = $state('');
  excerpt = $state.raw(excerptOf(''));
  /** The preview is of a picture, not of a text. */
  isPicture = $state(false);

  readonly #reading: Query<'takeIn'>;
  readonly #ask: Ask;
  readonly #current: CurrentGame;
  readonly #opener: Opener;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, opener: Opener, shell: Shell) {
    this.#reading = new Query(ask, 'takeIn');
    this.#ask = ask;
    this.#opener = opener;
    this.#current = current;
    this.#shell = shell;
  }

  get busy(): boolean {
    return this.#reading.busy;
  }

  /** The boards of the preview's text. They stay while an edit is read. */
  get boards(): BoardList | undefined {
    const taken = this.#reading.value;
    return taken && 'boards' in taken ? taken.boards : undefined;
  }

  get picture(): PictureReading | undefined {
    const taken = this.#reading.value;
    return taken && 'picture' in taken ? taken.picture : undefined;
  }

  /** Why the preview has no boards. */
  get error(): string | undefined {
    const taken = this.#reading.value;
    return taken && 'unreadable' in taken ? inWords(UNREADABLE, taken.unreadable) : this.#reading.error;
  }

  /** Shows a text's boards. A saved game opens at once. */
  preview(text: string): Promise<void> {
    return this.receive({ name: '', content: text });
  }

  async receive({ name, content }: Incoming): Promise<void> {
    if (name.endsWith('.queenside'))
      return this.#shell.warn(
        `“${name}” is a backup. Choose File ▸ Restore to add what it holds.`,
        'opening',
      );
    const pasted = typeof content === 'string';
    this.dismiss();
    this.name = name;
    this.isPicture = !pasted && content.isPicture;
    this.excerpt = excerptOf(pasted ? content : '');
    const slow = content.length > SLOW_BYTES && content.length <= MAX_TEXT;
    if (pasted || slow || this.isPicture) this.#shell.dialog = 'import';
    await this.#read(content);
    if (this.error && this.#shell.dialog !== 'import')
      this.#shell.warn(`Could not open “${name}”. ${this.error}`, 'opening');
  }

  /** The player has changed the preview's text, which is then no longer a file's. */
  edit(text: string): Promise<void> {
    this.name = '';
    this.excerpt = excerptOf(text);
    return this.#read(text);
  }

  /** Stops reading, and lets go of the boards. */
  dismiss(): void {
    this.#reading.clear();
  }

  async open(): Promise<void> {
    await this.arrive(await this.#ask('openFile', undefined));
  }

  /** A file from the desktop, or why it could not be read. */
  async arrive(incoming: Result<Incoming | undefined>): Promise<void> {
    if (!incoming.ok) this.#shell.warn(incoming.error, 'opening');
    else if (incoming.value) await this.receive(incoming.value);
  }

  /** A paste or a drop. */
  async take(data: DataTransfer | null): Promise<void> {
    const file = data?.files.item(0);
    const text = data?.getData('text/plain');
    if (text && (!file || isPictureOfText(file, text))) await this.preview(text);
    else if (file) await this.arrive(await handOver(file.name, file));
  }

  async saveAs(): Promise<void> {
    this.#current.save();
    this.#shell.reportSave(await this.#ask('saveGameAs', undefined));
  }

  async backUp(): Promise<void> {
    this.#current.saveTime();
    this.#shell.reportSave(await this.#ask('backUp', undefined));
  }

  async #read(content: Incoming['content']): Promise<void> {
    if (typeof content === 'string' && content.trim() === '') return this.dismiss();
    const taken = await this.#reading.run(content);
    if (!taken) return;
    if ('game' in taken) {
      this.dismiss();
      this.#shell.dialog = undefined;
      await this.#opener.open({ file: taken.game });
    } else if ('picture' in taken || 'excerpt' in taken) {
      if ('excerpt' in taken) this.excerpt = taken.excerpt;
      this.#shell.dismissAbout('opening');
      this.#shell.dialog = 'import';
    }
  }
}

/** A spreadsheet copies its cells both as text and as a picture. A picture proper may come with its address, its name or a blank. */
function isPictureOfText(file: File, text: string): boolean {
  return (
    file.type.startsWith('image/') &&
    !/^\s*$|^(https?|file|data|blob):/.test(text) &&
    !text.trimEnd().endsWith(file.name)
  );
}

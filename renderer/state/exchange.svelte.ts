import { MAX_TEXT, TOO_MUCH_TEXT } from '@shared/notation/limit';
import type { Incoming } from '@shared/requests/files';
import type { Ask } from '../desktop/ask';
import type { CurrentGame } from './current-game.svelte';
import type { Starter } from './starter.svelte';
import type { Shell } from './shell.svelte';

/** Games and boards on their way in or out: by file, by paste or by drop. */
export class Exchange {
  /** What the import preview shows. The name is empty unless the text came from a file. */
  offered = $state.raw({ name: '', text: '' });

  readonly #ask: Ask;
  readonly #current: CurrentGame;
  readonly #starter: Starter;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, starter: Starter, shell: Shell) {
    this.#ask = ask;
    this.#starter = starter;
    this.#current = current;
    this.#shell = shell;
  }

  preview(text: string, name = ''): void {
    if (text.length > MAX_TEXT) return this.#shell.warn(TOO_MUCH_TEXT);
    this.offered = { name, text };
    this.#shell.dialog = 'import';
  }

  receive(incoming: Incoming | undefined): void {
    if (!incoming) return;
    if ('text' in incoming) return this.preview(incoming.text, incoming.name);
    this.#shell.dialog = undefined;
    void this.#starter.file(incoming.game);
  }

  async open(): Promise<void> {
    this.receive(this.#shell.valueOrWarn(await this.#ask('openFile', undefined)));
  }

  /** A paste or a drop. */
  async take(data: DataTransfer | null): Promise<void> {
    const file = data?.files.item(0);
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture.
    if (text && (!file || file.type.startsWith('image/'))) this.preview(text);
    else if (file) await this.#takeFile(file);
  }

  async saveAs(): Promise<void> {
    this.#current.save();
    const name = this.#shell.valueOrWarn(await this.#ask('saveGameAs', undefined));
    if (name) this.#shell.remark(`Saved as “${name}”.`);
  }

  async #takeFile(file: File): Promise<void> {
    // One byte past the limit is enough to have it refused.
    const bytes = await file
      .slice(0, MAX_TEXT + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return this.#shell.warn('That could not be read. Drop a file, not a folder.');
    this.receive(
      this.#shell.valueOrWarn(
        await this.#ask('readDropped', { name: file.name, bytes: new Uint8Array(bytes) }),
      ),
    );
  }
}

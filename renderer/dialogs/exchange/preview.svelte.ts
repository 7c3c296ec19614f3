import { turnPosition, type Symmetry } from '@shared/board/symmetry';
import { Query } from '../../desktop/query.svelte';
import { ask } from '../../desktop/ask';

/** A text may hold millions of boards, so they are fetched this many at a time. */
const PAGE = 100;

/** What the player has said about one board. */
interface Choices {
  readonly reading?: number;
  readonly given?: boolean;
  readonly turns?: readonly Symmetry[];
}

/** How a text was read, and what the player has chosen from it. */
export class Preview {
  readonly #read = new Query(ask, 'readBoards');
  #text = '';
  #choices: Choices = $state.raw({});

  index = $state(0);
  total = $state(0);

  readonly #found = $derived(this.#read.value);
  readonly error = $derived(this.#found?.ok === false ? this.#found.error : this.#read.error);
  readonly board = $derived(this.#found?.ok ? this.#found.value.boards.at(this.index % PAGE) : undefined);
  /** Where the text is ambiguous, nothing is chosen for the player. */
  readonly reading = $derived(this.board?.readings.length === 1 ? 0 : this.#choices.reading);
  readonly given = $derived(
    this.#choices.given ?? (this.board?.form === 'id' || this.board?.form === 'csplib'),
  );
  readonly position = $derived.by(() => {
    const read = this.reading === undefined ? undefined : this.board?.readings.at(this.reading);
    return read && (this.#choices.turns ?? []).reduce(turnPosition, read.position);
  });

  get busy(): boolean {
    return this.#read.busy;
  }

  read(text: string): void {
    this.#text = text;
    this.index = 0;
    this.#choices = {};
    if (text.trim() === '') this.stop();
    else void this.#fetch();
  }

  goTo(index: number): void {
    if (index < 0 || index >= this.total) return;
    const samePage = Math.floor(index / PAGE) === Math.floor(this.index / PAGE);
    this.index = index;
    this.#choices = {};
    if (samePage) return;
    this.#read.clear();
    void this.#fetch();
  }

  choose(choices: Choices): void {
    this.#choices = { ...this.#choices, ...choices };
  }

  turn(symmetry: Symmetry): void {
    this.choose({ turns: [...(this.#choices.turns ?? []), symmetry] });
  }

  stop(): void {
    this.#read.clear();
    this.total = 0;
  }

  async #fetch(): Promise<void> {
    const found = await this.#read.run({
      text: this.#text,
      from: this.index - (this.index % PAGE),
      count: PAGE,
    });
    if (found) this.total = found.ok ? found.value.total : 0;
  }
}

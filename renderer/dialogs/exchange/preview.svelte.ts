import { isEmpty } from '@shared/board/position';
import type { Kind } from '@shared/board/rules';
import { turnPosition, turnSquare, type Symmetry } from '@shared/board/symmetry';
import { boardAt, type BoardList } from '@shared/notation/board-list';
import { asKind, attemptOfReading, type BoardReading } from '@shared/notation/reading';
import { valueOf } from '@shared/result';
import { SvelteMap } from 'svelte/reactivity';

/** Whose the queens are. A text may say that only some are given. */
export type Owner = 'own' | 'given' | 'as-written';

/** What the player has said about one board. */
interface Choices {
  readonly reading?: number;
  readonly owner?: Owner;
  readonly kind?: Kind;
  readonly turns?: readonly Symmetry[];
}

/** One of a text's boards, and what the player has chosen for it. */
export class Preview {
  readonly #list: BoardList;
  #choices: Choices = $state.raw({});

  /** For each table that the player has called regions, how many of the list's next boards are only its rows. */
  readonly #rowsBelow = new SvelteMap<number, number>();

  index = $state(0);
  readonly total = $derived.by(() => [...this.#rowsBelow.values()].reduce((a, b) => a - b, this.#list.total));
  readonly #placeInList = $derived(
    [...this.#rowsBelow]
      .sort(([a], [b]) => a - b)
      .reduce((place, [table, rows]) => (table < place ? place + rows : place), this.index),
  );

  readonly board = $derived.by(() => boardAt(this.#list, this.#placeInList));
  /** Where the text is ambiguous, nothing is chosen for the player. */
  readonly reading = $derived(
    this.board.readings.length === 1 || this.#rowsBelow.has(this.#placeInList) ? 0 : this.#choices.reading,
  );
  readonly #written = $derived(this.reading === undefined ? undefined : this.board.readings[this.reading]);
  /** Whose the text says that the queens are. */
  readonly writtenOwner = $derived(this.#written ? ownerIn(this.#written) : 'own');
  readonly owner = $derived(this.#choices.owner ?? this.writtenOwner);

  /** Whether it may be one of a list of Classic solutions. */
  readonly isMarkable = $derived.by(() => {
    const position = (this.#written ?? this.board.readings.at(-1))?.position;
    return this.total > 1 && (!position || isEmpty({ ...position, queens: [] }));
  });

  readonly attempt = $derived.by(() => {
    if (!this.#written) return undefined;
    const { position, given } = (this.#choices.turns ?? []).reduce(turnReading, this.#written);
    return attemptOfReading({
      position: valueOf(asKind(position, position.regions && this.#choices.kind)),
      given: { own: [], given: position.queens, 'as-written': given }[this.owner],
    });
  });

  constructor(list: BoardList) {
    this.#list = list;
  }

  goTo(index: number): void {
    if (index < 0 || index >= this.total) return;
    this.index = index;
    this.#choices = {};
  }

  choose(choices: Choices): void {
    this.#choices = { ...this.#choices, ...choices };
    if (choices.reading === undefined) return;
    const { choice, position } = this.board.readings[choices.reading];
    if (choice === 'regions') this.#rowsBelow.set(this.#placeInList, position.size - 1);
    else this.#rowsBelow.delete(this.#placeInList);
  }

  turn(symmetry: Symmetry): void {
    this.choose({ turns: [...(this.#choices.turns ?? []), symmetry] });
  }
}

function ownerIn({ position, given = [] }: BoardReading): Owner {
  if (given.length === 0) return 'own';
  return given.length === position.queens.length ? 'given' : 'as-written';
}

function turnReading({ position, given }: BoardReading, symmetry: Symmetry): BoardReading {
  return {
    position: turnPosition(position, symmetry),
    given: given?.map((queen) => turnSquare(queen, symmetry, position.size)),
  };
}

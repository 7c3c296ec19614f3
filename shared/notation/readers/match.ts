import type { Form } from '../format';
import type { FoundBoard, ReadBoard } from '../reading';
import type { Line } from './text/line';

/** What the text around a line says. */
export interface Above {
  /** 0 unless a label or a title states it. */
  readonly statedSize: number;
  readonly title?: string;
  /** The match before this line, if only gaps lie between. */
  readonly before?: Match;
}

/** Some lines that look like a board, whole or damaged. */
export interface Match {
  readonly form: Form;
  /** As far as it shows before the board is read. */
  readonly size: number;
  /** Whether it could be nothing but a board. The others are doubtful: a total can look like a small board. */
  readonly sure: boolean;
  readonly last: Line;
  /** Those of its lines that label its columns. */
  readonly headers?: readonly Line[];
  /** Gives the board, and any more that the same lines hold. Throws a `Misread` if the board is damaged. */
  readonly read: () => FoundBoard & { readonly more?: readonly ReadBoard[] };
}

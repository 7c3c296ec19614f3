import type { Position } from '../board/position';
import type { Form } from './format';

/** One way to understand a board's text. */
export interface Reading {
  readonly position: Position;
  /** What sets it apart from the board's other readings, if it has any: "Columns counted from 1". */
  readonly label?: string;
}

export interface Readings {
  /** Exactly one, unless the text is ambiguous. */
  readonly readings: readonly Reading[];
  /** Why there are several readings, and how to write the board so that there is one. */
  readonly ambiguity?: string;
}

export interface ReadBoard extends Readings {
  /** The queens of the form `id` are given. Other forms do not say whose their queens are. */
  readonly form: Form;
  /** Where the board starts, counted from 1. */
  readonly line: number;
  /** One short line with no control characters. */
  readonly title?: string;
}

export function certain(position: Position): Readings {
  return { readings: [{ position }] };
}

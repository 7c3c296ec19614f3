import { BadInput } from './bad-input';
import type { Board } from './board';

export function loadWrittenBoards(argument: string): Promise<{ total: number; boards: Iterable<Board> }> {
  throw new BadInput(`"${argument}" is not a size.`);
}

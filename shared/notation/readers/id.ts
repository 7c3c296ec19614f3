import { parseId } from '../../puzzle/id';
import { Misread } from '../misread';
import { certain, type ReadBoard } from '../reading';
import { itemsOf } from './fields';

export function readId(text: string, line: number): ReadBoard | undefined {
  if (!/^["']?qs-/i.test(text)) return undefined;
  const puzzle = parseId(itemsOf(text)[0]);
  if (!puzzle.ok) throw new Misread(line, puzzle.error);
  return { form: 'id', line, ...certain(puzzle.value) };
}

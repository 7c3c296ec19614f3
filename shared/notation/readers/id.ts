import { parseId } from '../../puzzle/id';
import { Misread, sideBySide } from '../misread';
import { certain, type ReadBoard } from '../reading';
import { itemsOf } from './fields';

function isId(text: string): boolean {
  return /^["']?qs-/i.test(text);
}

export function readId(text: string, line: number): ReadBoard | undefined {
  if (!isId(text)) return undefined;
  const [id, ...later] = itemsOf(text);
  if (later.some(isId)) throw sideBySide(line);
  const puzzle = parseId(id);
  if (!puzzle.ok) throw new Misread(line, puzzle.error);
  return { form: 'id', line, ...certain(puzzle.value) };
}

import { parseId } from '../../puzzle/id';
import { Misread, sideBySide } from '../misread';
import { certain, type ReadBoard } from '../reading';
import type { OneLine } from './fields';

function isId(text: string): boolean {
  return /^["']?qs-/i.test(text);
}

export function readId({ text, items, line }: OneLine): ReadBoard | undefined {
  if (!isId(text)) return undefined;
  const [id, ...later] = items;
  if (later.some(isId)) throw sideBySide(line);
  // What follows is a remark, or more of an ID that has stray spaces.
  const alone = parseId(id);
  const puzzle = alone.ok ? alone : parseId(items.join(''));
  if (!puzzle.ok) throw new Misread(line, puzzle.error);
  return { form: 'id', line, ...certain(puzzle.value) };
}

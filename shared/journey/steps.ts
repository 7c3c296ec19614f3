import type { Position } from '../board/position';
import { makeId, parseId } from '../id/id';
import { valueOf } from '../result';
import { CHAPTERS, type Chapter, type Lesson } from './chapters';
import chosen from './chosen.json';

/** One of the journey's boards. */
export interface Step {
  /** From 1. */
  readonly number: number;
  readonly chapter: Chapter;
  readonly id: string;
  readonly lesson?: Lesson;
}

export const STEPS: readonly Step[] = CHAPTERS.flatMap((chapter, index) =>
  chosen.chapters[index].map((id, at) => ({ chapter, id, lesson: chapter.lessons.at(at) })),
).map((step, at) => ({ ...step, number: at + 1 }));

const STEPS_BY_ID = new Map<string | null, Step>(STEPS.map((step) => [step.id, step]));

/** An ID is read only when its board is wanted, so that the launch pays for none. */
export function puzzleOf({ id }: Step): Position {
  return valueOf(parseId(id));
}

export function stepWithId(id: string | null): Step | undefined {
  return STEPS_BY_ID.get(id);
}

export function stepOf(puzzle: Position): Step | undefined {
  return stepWithId(makeId(puzzle));
}

export function stepsIn(chapter: Chapter): Step[] {
  return STEPS.filter((step) => step.chapter === chapter);
}

export function chapterNumber(chapter: Chapter): number {
  return CHAPTERS.indexOf(chapter) + 1;
}

/** "Chapter 3 · Crossfire". */
export function chapterName(chapter: Chapter): string {
  return `Chapter ${chapterNumber(chapter)} · ${chapter.title}`;
}

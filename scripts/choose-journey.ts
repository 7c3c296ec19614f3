import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHAPTERS } from '../shared/journey/chapters';
import { kindsFor } from '../shared/journey/guide';
import { stepsIn } from '../shared/journey/steps';
import { makeId } from '../shared/id/id';
import { TECHNIQUES } from '../shared/deduce/technique';
import { chooseExample } from './journey/examples';
import { choosePuzzles } from './journey/puzzles';

/** Writes the journey's puzzles and the techniques' examples, and keeps the lessons' boards. docs/journey.md gives the criteria. */
export default function chooseJourney(): number {
  const chapters = CHAPTERS.map((chapter) => {
    const puzzles = choosePuzzles(chapter);
    console.log(`${chapter.title}: efforts ${puzzles.map(({ effort }) => effort).join(', ')}`);
    const lessons = stepsIn(chapter).filter(({ lesson }) => lesson);
    return [...lessons.map(({ id }) => id), ...puzzles.map(({ puzzle }) => makeId(puzzle))];
  });
  const examples = Object.fromEntries(
    TECHNIQUES.flatMap((technique) =>
      kindsFor(technique).map((kind) => [`${technique} ${kind}`, makeId(chooseExample({ technique, kind }))]),
    ),
  );
  const file = join(import.meta.dirname, '../shared/journey/chosen.json');
  writeFileSync(file, `${JSON.stringify({ chapters, examples }, null, 2)}\n`);
  return 0;
}

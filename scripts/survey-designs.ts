import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS, levelsFor, sizesFor, type Level } from '../shared/deduce/level';
import { DESIGNS, PICTURES, type Design } from '../shared/design/design';
import offered from '../shared/design/offered.json';
import { DESIGN_KINDS, type DesignOffer } from '../shared/design/offers';
import { PROVEN_SEEDS, tryDesign } from '../shared/generate/designed';

/** A small picture is lost on a large board, so after this many sizes it goes on only to find a level that it lacks. */
const SIZES_PER_PICTURE = 2;
/** A picture of this many rows or columns is not small. */
const LARGE = 8;

/** Finds what the named designs, or all of them, can be offered as, and writes it down. */
export default function surveyDesigns(names: string[]): number {
  const known: Partial<Record<string, unknown>> = offered;
  const entries = DESIGNS.map((design) => {
    const isWanted = names.length === 0 || names.includes(design.name);
    return [design.name, isWanted ? survey(design) : known[design.name]];
  });
  const lines = entries.map(([name, offers]) => `  ${JSON.stringify(name)}: ${JSON.stringify(offers)}`);
  writeFileSync(join(import.meta.dirname, '../shared/design/offered.json'), `{\n${lines.join(',\n')}\n}\n`);
  return 0;
}

function survey(design: Design): Record<string, string[]> {
  const found: DesignOffer[] = [];
  const lacks = (level: Level): boolean => !found.some((offer) => offer.level === level);
  const sizesAt = (kind: DesignOffer['kind'], level: Level): number[] =>
    found.filter((offer) => offer.kind === kind && offer.level === level).map(({ size }) => size);
  const prove = (offer: DesignOffer): boolean =>
    PROVEN_SEEDS.every((seed) => tryDesign(offer, seed)) && found.push(offer) > 0;

  const { least, most } = sizesFor('regions');
  const rows = design.draw(most);
  const isSmall = PICTURES.includes(design) && Math.max(rows.length, rows[0].length) < LARGE;
  for (let size = least; size <= most; size++) {
    for (const kind of DESIGN_KINDS) {
      const hasEnough = isSmall && sizesAt(kind, 'medium').length >= SIZES_PER_PICTURE;
      // Medium is the likeliest level. Where it fails, trying the others is seldom worth the time.
      if (!hasEnough && !prove({ design, kind, size, level: 'medium' })) continue;
      for (const level of levelsFor(kind, size))
        if (level !== 'medium' && (!hasEnough || lacks(level))) prove({ design, kind, size, level });
    }
  }
  const lacking = LEVELS.filter(lacks).map((level) => `, but none is ${level}`);
  console.log(
    `${design.name}: ${found.length} offers from size ${found.at(0)?.size ?? 0}${lacking.join('')}`,
  );
  return Object.fromEntries(
    DESIGN_KINDS.map((kind) => [kind, LEVELS.map((level) => sizesAt(kind, level).join(' '))]),
  );
}

import type { Kind } from '../board/rules';
import { LEVELS, type Level } from '../deduce/level';
import { DESIGNS, type Design } from './design';
import offered from './offered.json';

export const DESIGN_KINDS = ['no-touching', 'regions'] as const;

/** A sort of puzzle that a design is known to make. */
export interface DesignOffer {
  readonly design: Design;
  readonly kind: (typeof DESIGN_KINDS)[number];
  readonly size: number;
  readonly level: Level;
}

/** By design and kind, the sizes at each level, easiest first. `scripts/survey-designs.ts` writes it. */
const OFFERED: Partial<Record<string, Record<DesignOffer['kind'], string[]>>> = offered;

/** In place of a design's name, it leaves the choice open. */
export const ANY_DESIGN = 'any';

/** What is left out may be anything. */
export interface OfferFilter {
  readonly design?: string;
  readonly kind?: Kind;
  readonly size?: number;
  readonly level?: Level;
}

/** Smallest first. */
export function offersFor({ design: name = ANY_DESIGN, kind, size, level }: OfferFilter): DesignOffer[] {
  return DESIGNS.filter((design) => name === ANY_DESIGN || name === design.name)
    .flatMap(offersOf)
    .filter(
      (offer) =>
        offer.kind === (kind ?? offer.kind) &&
        offer.size === (size ?? offer.size) &&
        offer.level === (level ?? offer.level),
    )
    .sort((a, b) => a.size - b.size);
}

function offersOf(design: Design): DesignOffer[] {
  return DESIGN_KINDS.flatMap((kind) =>
    LEVELS.flatMap((level, at) => {
      const sizes = OFFERED[design.name]?.[kind][at].match(/\d+/g) ?? [];
      return sizes.map((size) => ({ design, kind, size: Number(size), level }));
    }),
  );
}

/** Easiest first. */
export const TECHNIQUES = [
  'last-square',
  'confined',
  'crossfire',
  'two-into-two',
  'three-into-three',
  'linked-pairs',
  'what-if',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/** Those that cross squares out at a glance. */
export type PatternTechnique = Exclude<Technique, 'last-square' | 'what-if'>;

export const TECHNIQUE_NAMES: Record<Technique, string> = {
  'last-square': 'Last square',
  confined: 'Confined',
  crossfire: 'Crossfire',
  'two-into-two': 'Two into two',
  'three-into-three': 'Three into three',
  'linked-pairs': 'Linked pairs',
  'what-if': 'What if',
};

export const TECHNIQUE_DESCRIPTIONS: Record<Technique, string> = {
  'last-square': 'A row, column or region has one open square, so its queen goes there.',
  confined:
    'A region lies within one row or column, or a row or column within one region, so they share a queen and the rest stays empty.',
  crossfire:
    'A queen on this square would attack every open square of a row, column or region, so it stays empty.',
  'two-into-two':
    'Two rows, columns or regions lie within two others, so their two queens fill those and the rest stays empty.',
  'three-into-three':
    'Three or four rows, columns or regions lie within as many others, so their queens fill those and the rest stays empty.',
  'linked-pairs':
    'Two rows, columns or regions have two open squares each, or at most three, and every way to fill both attacks this square.',
  'what-if':
    'Suppose a queen and follow the queens that she forces, until a row, column or region has no square left.',
};

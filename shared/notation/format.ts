/** The forms that Queenside writes. */
export const FORMATS = ['json', 'grid', 'boxed', 'list', 'algebraic', 'fen', 'csv'] as const;

export type Format = (typeof FORMATS)[number];

/** Every form that Queenside reads. */
export type Form = Format | 'matrix' | 'regions' | 'pairs' | 'csplib' | 'id';

export const FORM_NAMES: Record<Form, string> = {
  json: 'JSON',
  grid: 'Grid',
  boxed: 'Boxed grid',
  list: 'List of columns',
  algebraic: 'Chess squares',
  fen: 'FEN',
  csv: 'CSV',
  matrix: '0/1 matrix',
  regions: 'Grid of regions',
  pairs: '(Row, column) pairs',
  csplib: 'CSPLib',
  id: 'Puzzle ID',
};

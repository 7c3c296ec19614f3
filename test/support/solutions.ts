import { expect } from '@playwright/test';
import { oracleSolutions } from './oracle';

export const gallery = (app) => app.page.getByRole('listbox', { name: 'Solutions' });
export const total = (app) => app.card('Total').getByRole('status');
export const selected = (app) => app.card('Selected solution');
export const dialog = (app) => app.page.getByRole('dialog');
export const fix = (app, square) => app.cell(square, 'Heat map').click();
export const choose = (app, name) => app.page.getByRole('radio', { name }).check();

export const mirrored = (columns) => columns.map((col) => columns.length - 1 - col);
const fileName = (col) => (col < 26 ? '' : 'a') + 'abcdefghijklmnopqrstuvwxyz'[col % 26];
export const squaresOf = (columns) => columns.map((col, row) => fileName(col) + (columns.length - row));
export const textOf = (columns) => squaresOf(columns).join(' ');
export const columnsOf = (text) =>
  text
    .split(' ')
    .map((square) =>
      square.match(/[a-z]/g).reduce((_, letter, at) => at * 26 + parseInt(letter, 36) - 10, 0),
    );

/** Whether no rotation or mirror comes earlier. For sizes to 10, where digits sort as columns do. */
export function leadsItsFamily(columns) {
  const transposed = columns.map((_, col) => columns.indexOf(col));
  const images = [columns, transposed].flatMap((each) => [each, each.toReversed()]);
  return images.flatMap((each) => [each, mirrored(each)]).every((image) => image.join() >= columns.join());
}

export const EIGHT = oracleSolutions({ size: 8 });

export async function open(app, size) {
  await app.show('Solutions');
  await app.card('Total').waitFor();
  await app.setSize(size);
}

export async function goTo(app, number) {
  const field = app.page.getByRole('textbox', { name: 'Go to number' });
  await field.fill(String(number));
  await field.press('Enter');
}

export async function inView(app) {
  await expect(gallery(app)).toHaveAttribute('aria-busy', 'false');
  return gallery(app)
    .getByRole('option')
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
}

export async function expectSelected(app, title, columns) {
  await expect(selected(app).getByRole('heading')).toHaveText(title);
  await expect(selected(app).getByRole('code')).toHaveText(textOf(columns));
}

export async function heatRows(app) {
  await expect(app.cell('a1', 'Heat map')).toHaveAccessibleName(/solution/, { timeout: 60_000 });
  return app.page
    .getByRole('grid', { name: 'Heat map' })
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) =>
          Number(/([\d,]+) solution/.exec(cell.ariaLabel)[1].replaceAll(',', '')),
        ),
      ),
    );
}

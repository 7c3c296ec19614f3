import { drawPicture, jpegOf, pngOf } from '../../support/pictures';
import { inApp } from '../in-app';
import { atMost, median } from '../measure.js';

const ROWS =
  'AAABBBBCC AADDBBBCC AEEDDFFCC AEEEDFFFC GGEHHHFFC GGGHHIIIC GGGGHIICC GGGGIIICC GGGIIICCC'.split(' ');
const MARKS = ['xxQxxxxxx', 'xxx..x', '..x...Q', '..x..xxx'];

/** Grain stands in for the text and icons of a real screen, which make it slower to decode. */
const CROP = { rows: ROWS, marks: MARKS, pitch: 80, noise: 2 };
const PHONE = {
  rows: ROWS,
  marks: MARKS,
  pitch: 108,
  noise: 4,
  margins: [54, 560, 54, 868],
  page: [28, 32, 36],
};

/** Runs in the page: from the paste to the frame that shows the board and its number of solutions. */
function timePaste(encoded) {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([Uint8Array.fromBase64(encoded)], 'image'));
  return window.timeToFrame(
    () => document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
    () => /solution/.test(document.querySelector('dialog')?.textContent),
  );
}

export default async function* () {
  const cases = [
    ['a 744 × 744 crop, as PNG', pngOf(drawPicture(CROP)), 300],
    ['a 1080 × 2400 phone screen, as JPEG', jpegOf(drawPicture(PHONE), 90), 1000],
  ];
  for (const [name, file, limit] of cases) {
    // A fresh app for each, since a player's first paste is often their only one.
    yield* inApp(async function* ({ page }) {
      const times = [];
      await page.waitForTimeout(1500);
      for (let paste = 0; paste < 6; paste++) {
        times.push(await page.evaluate(timePaste, file.toString('base64')));
        await page.keyboard.press('Escape');
      }
      yield atMost(`paste to preview, ${name}, the first time`, times[0], limit);
      yield atMost(`paste to preview, ${name}, after that`, median(times.slice(1)), limit);
    });
  }
}

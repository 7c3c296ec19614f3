import { turnPosition } from '@shared/board/symmetry';
import { readFileSync } from 'node:fs';
import { crc32, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { takeInContent } from '../../../../electron/workers/jobs/take-in';
import { lettered } from '../../../support/boards';
import { queenside } from '../../../support/cli';
import { drawPicture, jpegOf, pngOf, regionRows, SAMPLE } from '../../../support/pictures';
import { sentenceOf } from '../../../support/reading';

const PIXELS = drawPicture({ rows: SAMPLE, pitch: 30, margins: [5, 20, 40, 10] });
const [PNG, JPEG] = [pngOf(PIXELS), jpegOf(PIXELS)];

/** `SAMPLE` as `drawPicture` draws it, saved by ImageMagick in ways that our test libraries cannot write. */
const fixture = (name) =>
  readFileSync(new URL(`../../../support/fixtures/pictures/${name}`, import.meta.url));

const rowsIn = async (file) => regionRows((await takeInContent(new Uint8Array(file))).picture.attempt.puzzle);

function pngClaiming(width, height) {
  const file = Buffer.from(PNG);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return file;
}

function jpegClaiming(width, height) {
  const file = Buffer.from(JPEG);
  const frame = file.indexOf('ffc00011', 0, 'hex');
  file.writeUInt16BE(height, frame + 5);
  file.writeUInt16BE(width, frame + 7);
  return file;
}

/** An EXIF block with one entry, the orientation. */
function jpegTurned(orientation) {
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([JPEG.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), JPEG.subarray(2)]);
}

const seeThrough = {
  ...PIXELS,
  data: PIXELS.data.map((part, at) => (PIXELS.data[at - (at % 4)] === 250 ? 0 : part)),
};

test.each([
  ...['progressive.jpg', 'grey.jpg', '16-bit.png', 'palette-interlaced.png'].map((name) => [
    name,
    fixture(name),
  ]),
  ['a PNG with no background', pngOf(seeThrough)],
  ['a PNG with data after its end', Buffer.concat([PNG, Buffer.from('left over')])],
  ['a JPEG with data after its end', Buffer.concat([JPEG, Buffer.from('left over')])],
])('%s reads like any other', async (_, file) => {
  expect(await rowsIn(file)).toEqual(SAMPLE);
});

test('our own card reads after a chat app has shrunk it, and worn away the ends of its lines', async () => {
  const rows = await rowsIn(fixture('shrunk-card.jpg'));
  expect([rows.length, rows[0], rows[4], rows[11]]).toEqual([
    12,
    'AAAAABBBCCCC',
    'EEEFDCCCDGCC',
    'HHHIILLKKKCC',
  ]);
});

test.each(
  [
    'identity',
    'mirror',
    'halfTurn',
    'flip',
    'transpose',
    'quarterTurn',
    'antiTranspose',
    'threeQuarterTurn',
  ].map((turn, at) => [at + 1, turn]),
)('EXIF orientation %i is read as a viewer shows it: %s', async (orientation, turn) => {
  expect(await rowsIn(jpegTurned(orientation))).toEqual(
    regionRows(turnPosition(lettered('regions', ...SAMPLE), turn)),
  );
});

test.each(
  [
    ['half a PNG', PNG.subarray(0, PNG.length / 2), /damaged or incomplete/],
    ['half a JPEG', JPEG.subarray(0, JPEG.length / 2), /damaged or incomplete/],
    ['the start of a PNG', PNG.subarray(0, 10), /damaged or incomplete/],
    ['the start of a JPEG', JPEG.subarray(0, 30), /damaged or incomplete/],
    ['a PNG that claims more rows than it has', pngClaiming(PIXELS.width, 2000), /damaged or incomplete/],
    ['a PNG that claims no rows', pngClaiming(PIXELS.width, 0), /damaged or incomplete/],
    ['a PNG that claims the wrong width', pngClaiming(300, PIXELS.height), /damaged or incomplete/],
    ['a PNG that claims too little width', pngClaiming(90, PIXELS.height), /damaged or incomplete/],
    ['a JPEG that claims more rows than it has', jpegClaiming(PIXELS.width, 2000), /damaged or incomplete/],
    ['a PNG past the limit', pngClaiming(10_000, 5001), /10,000 × 5,001 pixels.*50 megapixels/],
    ['a JPEG past the limit', jpegClaiming(65_000, 65_000), /50 megapixels/],
    ['a file past the limit', Buffer.concat([PNG, Buffer.alloc(64 * 2 ** 20)]), /64 MB/],
    ['a GIF', Buffer.from('GIF89a\x10\0\x10\0\0\0\0', 'latin1'), /GIF format, and only PNG and JPEG/],
    ['an SVG', Buffer.from('<svg width="8" height="8">\n2413\n</svg>'), /SVG format/],
    ['a PDF', Buffer.from('%PDF-1.7\n2413\n'), /neither plain text nor/],
    ['an archive', gzipSync('2413'), /neither plain text nor/],
  ].map(([name, file, cause]) => ({ name, file, cause })),
)('$name gets one sentence', async ({ file, cause }) => {
  expect(sentenceOf((await takeInContent(file)).unreadable)).toMatch(cause);
});

test('the command says how it read a picture, and its hints name the colours', () => {
  const input = pngOf(drawPicture({ rows: SAMPLE, marks: ['', '', '', '', '', 'xx'] }));
  const { status, stdout, stderr } = queenside(['hint', '-'], { input });
  expect([status, stderr]).toEqual([
    0,
    'queenside: The picture was read as No touching, 6 × 6, with 0 queens.\n',
  ]);
  expect(stdout).toMatch(/(purple|orange|blue|green|grey|red) region/);
});

test('the command warns of a board without one solution, and refuses a picture without a board', () => {
  const stripes = drawPicture({ rows: ['AAAAA', 'BBBBB', 'CCCCC', 'DDDDD', 'EEEEE'] });
  // Five queens that do not touch have 14 places (OEIS A002464), and on whole diagonals 10.
  expect(queenside(['count', '-'], { input: pngOf(stripes) })).toMatchObject({
    stdout: '14\n',
    stderr: expect.stringMatching(/has 14 solutions/),
  });
  expect(queenside(['count', '-', '--kind', 'regions'], { input: pngOf(stripes) }).stdout).toBe('10\n');
  expect(
    queenside(['check', '-'], { input: pngOf({ ...stripes, data: new Uint8Array(stripes.data.length) }) }),
  ).toEqual({
    status: 2,
    stdout: '',
    stderr: 'queenside: No board was found in this picture.\n',
  });
});

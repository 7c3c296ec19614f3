import { dailyRequest, streaksOf } from '@shared/daily/daily';
import { addDays, localDay, parseDay } from '@shared/daily/day';
import { offersFor } from '@shared/design/offers';
import { generate } from '@shared/generate/generate';
import { makeId } from '@shared/id/id';
import { afterEach, describe, expect, test, vi } from 'vitest';

const daysFrom = (first, length) => Array.from({ length }, (_, at) => addDays(first, at));

afterEach(() => vi.unstubAllEnvs());

// Players share these. A change that alters them alters every day of the calendar.
test('fixed dates give fixed puzzles', () => {
  const ids = daysFrom('2027-01-04', 7).map((day) => makeId(generate(dailyRequest({ day })).value.position));
  expect(ids).toMatchInlineSnapshot(`
    [
      "qs-gr9w2ka5ux7rsmt6",
      "qs-q85mz77xlzzwkpwne6h4j70sg6sv9mr",
      "qs-qf0svxh0hnr4hdsxjgdmgyw02hp",
      "qs-qze8lw89xpt767xuzu2ghff7gxe7g89",
      "qs-qpr04zts4mrkjj28cqq3g0kezkk",
      "qs-qyecgua2gm9yw405wgzsup3af9pytfx",
      "qs-x0dzpwtvk2y0egvpdk82aklf5302td",
    ]
  `);
});

test('days before the first design keep the puzzles of 0.2.0', () => {
  const ids = daysFrom('2027-01-02', 3).flatMap((day) =>
    [true, false].map((warmUp) => makeId(generate(dailyRequest({ day, warmUp })).value.position)),
  );
  expect(ids).toEqual([
    'qs-qywjtjhzn8xfxd330np',
    'qs-q2yr97m2p7cgpx7nq70vwgcecfwh25hy',
    'qs-rjagznzxm5xvp4a2g',
    'qs-qxm5ssfds0hmfycrzqzv725cmjlf0zhhw4',
    'qs-qdnjkfn2d4kxv70yy4',
    'qs-gr9w2ka5ux7rsmt6',
  ]);
});

test('for ten years, each day has both sorts of diagonal and a picture that was not seen for two months', () => {
  const lastSeen = new Map();
  daysFrom('2027-01-05', 3653).forEach((day, at) => {
    const both = [true, false].map((warmUp) => dailyRequest({ day, warmUp }));
    expect(
      both.filter(({ kind }) => kind === 'no-touching'),
      day,
    ).toHaveLength(1);
    const designed = both.filter(({ design }) => design);
    expect(designed, day).toHaveLength(1);
    expect(offersFor(designed[0]), day).toHaveLength(1);
    expect(at - (lastSeen.get(designed[0].design) ?? -Infinity), day).toBeGreaterThan(62);
    lastSeen.set(designed[0].design, at);
  });
});

test('every day for three months has a puzzle of its own', () => {
  const ids = daysFrom('2026-01-01', 91).map((day) => makeId(generate(dailyRequest({ day })).value.position));
  expect(new Set(ids).size).toBe(91);
});

test.each(['2027-02-29', '2027-13-01', '2027-04-31', '2027-00-10', '2027-01-32'])(
  '%s does not exist',
  (day) => {
    expect(parseDay(day).error).toBe(`The date ${day} does not exist.`);
  },
);

test('a date is read only as YYYY-MM-DD', () => {
  expect(parseDay(' 2028-02-29 ').value).toBe('2028-02-29');
  expect(parseDay('4/1/2027').error).toBe('A date is written as YYYY-MM-DD, not "4/1/2027".');
});

test('today is the date where the player is', () => {
  const moment = Date.parse('2027-03-14T10:30Z');
  const dayIn = (zone) => {
    vi.stubEnv('TZ', zone);
    return localDay(new Date(moment));
  };
  expect(['Pacific/Pago_Pago', 'Europe/London', 'Pacific/Kiritimati'].map(dayIn)).toEqual([
    '2027-03-13',
    '2027-03-14',
    '2027-03-15',
  ]);
});

describe.each(['America/New_York', 'Europe/London', 'Pacific/Auckland'])('in %s', (zone) => {
  test('the week gets harder from Monday', () => {
    vi.stubEnv('TZ', zone);
    expect(
      daysFrom('2027-01-04', 7)
        .map((day) => dailyRequest({ day }).level)
        .join(' '),
    ).toBe('medium medium medium hard hard hard expert');
  });

  test('a streak runs through both changes of the clocks', () => {
    vi.stubEnv('TZ', zone);
    const won = Array.from({ length: 365 }, (_, at) =>
      localDay(new Date(2027, 0, 1 + at, at % 2 ? 0 : 23, 30)),
    );
    expect(streaksOf(won, '2027-12-31')).toEqual({ current: 365, best: 365 });
  });
});

test.each([
  ['before a first win', [], 0, 0],
  ['won today', ['2027-03-01', '2027-02-28'], 2, 2],
  ['while today is still to play', ['2027-02-27', '2027-02-28'], 2, 2],
  ['after a missed day', ['2027-02-26', '2027-02-27'], 0, 2],
  ['begun again', ['2027-02-25', '2027-02-26', '2027-02-27', '2027-03-01'], 1, 3],
  ['after flying west into yesterday', ['2027-02-28', '2027-03-01', '2027-03-02'], 3, 3],
])('the streak on 1 March, %s', (_, won, current, best) => {
  expect(streaksOf(won, '2027-03-01')).toEqual({ current, best });
});

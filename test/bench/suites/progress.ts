import { generate } from '@shared/generate/generate';
import { join } from 'node:path';
import { wonByPatterns, writeGames } from '../../support/data-folder';
import { inApp } from '../in-app';
import { atMost, median, repeat } from '../measure.js';

const GAMES = 10_000;
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/** Forty real solves. Each copy has other blocked squares where the solve left none open, so it is another puzzle. */
function stock(folder) {
  const solves = repeat(40, (at) => {
    const rating = LEVELS[at % 4];
    const { position } = generate({
      kind: 'no-touching',
      size: 10,
      level: rating,
      seed: `progress ${at}`,
    }).value;
    return wonByPatterns(position, 'won', {
      at: 0,
      rating,
      thinkMs: ({ pattern }) => (pattern ? 20_000 : 3000),
    });
  });
  const games = repeat(GAMES, (at) => {
    const game = solves[at % solves.length];
    const unused = repeat(100, (index) => index).filter((index) => !game.marks.has(index));
    const blocked = unused
      .filter((_, bit) => bit < 8 && (Math.floor(at / solves.length) >> bit) & 1)
      .map((index) => ({ row: Math.floor(index / 10), col: index % 10 }));
    return { ...game, id: `won-${at}`, puzzle: { ...game.puzzle, blocked }, win: { ...game.win, at } };
  });
  writeGames(folder, games);
}

async function* measure(app, folder) {
  const press = (selector, text, awaited) =>
    app.page.evaluate(
      ([selector, text, awaited]) =>
        window.timeToFrame(
          () =>
            [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text)).click(),
          () => document.querySelector(awaited),
        ),
      [selector, text, awaited],
    );
  const among = `among ${GAMES.toLocaleString('en')} wins`;
  const HISTORY = '[aria-label="History"] li';
  yield atMost(
    `a launch's first Puzzles ${among}`,
    await press('[role="tab"]', 'Puzzles', '[aria-label="Journey"] progress'),
    500,
  );
  const [pages, reviews] = [[await press('button', 'Your progress', HISTORY)], []];
  for (let at = 1; at <= 9; at++) {
    await app.page.getByText('has cost you').waitFor();
    reviews.push(await press(`${HISTORY}:nth-child(${at}) button`, '', '[aria-label="Moments"]'));
    pages.push(await press('[aria-label="Review"] button', 'Progress', HISTORY));
  }
  yield atMost(`Progress ${among}, median`, median(pages), 200);
  yield atMost(`a review of a 10 × 10 ${among}, median`, median(reviews), 100);
  yield atMost(`a review of a 10 × 10 ${among}, worst`, Math.max(...reviews), 100);

  await app.choosePath(join(folder, 'all.queenside'));
  for (const [what, command, done] of [
    ['backing up', 'backUp', 'Saved as'],
    ['reading a backup of', 'restore', 'It holds'],
  ]) {
    const started = performance.now();
    await app.menu(command);
    await app.page.getByText(done).waitFor({ timeout: 120_000 });
    yield atMost(`${what} ${GAMES.toLocaleString('en')} games`, performance.now() - started, 10_000);
  }
}

export default () => inApp(measure, stock);

import { seek } from '@shared/play/game';
import { _electron } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, runtime } from '../../support/app';
import { startPlainly } from '../../support/attach';
import prepareDesktop from '../../support/desktop';
import { freeGame, saved, won } from '../../support/games';
import { writeData, writeGames } from '../../support/data-folder';
import { figure, median, repeat } from '../measure.js';
import { cpuOf, mainThreadMeter, memoryOf } from '../processes';

const ROUNDS = 21;
const MANY = 10_000;

const ratio = (work, ours, theirs, most, unit = 'ms') => ({
  work,
  measured: `${figure(ours / theirs)}× (${figure(ours)} ${unit} against ${figure(theirs)} ${unit})`,
  target: `at most ${most}×`,
  met: ours / theirs <= most,
});

/** A data folder with this many finished games, and a game in play that is this many moves long. */
function stock(folder, many) {
  const finished = repeat(many, (at) => won(freeGame(8, `won-${at}`), [0, 4, 7, 5, 2, 6, 1, 3], { at }));
  writeGames(folder, finished);
  const moves = repeat(many, (at) => ({ [at % 2 ? 'empty' : 'queen']: [(at >> 1) % 64] }));
  writeData(folder, 'games/long', saved(seek({ ...freeGame(8, 'long'), moves, cursor: many })));
  writeData(folder, 'current', 'long');
}

/** From starting the process to the first frame with something in it. Nothing attaches until that has passed. */
async function timeLaunch(entry, folder) {
  const began = Date.now();
  const started = startPlainly(runtime().executable, [entry, `--user-data-dir=${folder}`]);
  await sleep(1000);
  const page = await started.attach();
  await page.getByRole('grid').waitFor();
  const painted = await page.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
  );
  await started.stop();
  return painted - began;
}

async function start(entry, folder) {
  const { executable, flags } = runtime();
  const electron = await _electron.launch({
    executablePath: executable,
    args: [entry, ...flags, `--user-data-dir=${folder}`],
  });
  const page = await electron.firstWindow();
  await page.getByRole('grid').waitFor();
  return new App(electron, page);
}

async function atRest({ electron }) {
  await sleep(8000);
  const before = await cpuOf(electron);
  await sleep(10_000);
  return { cpu: (await cpuOf(electron)) - before, memory: await memoryOf(electron) };
}

async function* measure(root) {
  const contenders = {
    bare: [join(import.meta.dirname, '../bare-window.cjs'), join(root, 'bare')],
    fresh: ['.', join(root, 'fresh')],
    veteran: ['.', join(root, 'veteran')],
  };
  stock(contenders.fresh[1], 0);
  stock(contenders.veteran[1], MANY);

  const launches = { bare: [], fresh: [], veteran: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      launches[name].push(await timeLaunch(...contender));
    }
  }
  yield ratio(
    'launch to a playable board, against a bare window',
    median(launches.fresh),
    median(launches.bare),
    1.25,
  );
  const veteran = 'with 10,000 finished games and 10,000 moves, against none';
  yield ratio(`launch ${veteran}`, median(launches.veteran), median(launches.fresh), 1.2);

  const rests = {};
  for (const name of ['bare', 'fresh']) {
    const app = await start(...contenders[name]);
    rests[name] = await atRest(app);
    await app.close();
  }
  yield ratio(
    'memory at rest, all processes, against a bare window',
    rests.fresh.memory,
    rests.bare.memory,
    1.25,
    'MB',
  );
  yield {
    work: 'CPU in 10 s at rest, all processes',
    measured: `${figure(rests.fresh.cpu)} ms (a bare window: ${figure(rests.bare.cpu)} ms)`,
    target: 'a bare window’s, within two 10 ms ticks',
    met: rests.fresh.cpu <= rests.bare.cpu + 20,
  };

  const players = [];
  for (const name of ['fresh', 'veteran']) {
    const app = await start(...contenders[name]);
    players.push({ app, meter: await mainThreadMeter(app.page), costs: [] });
  }
  for (let move = 0; move < 200; move++) {
    for (const { app, meter, costs } of players) costs.push(await meter(() => app.press('Enter')));
  }
  yield ratio(`a move ${veteran}`, median(players[1].costs), median(players[0].costs), 1.2);
  for (const { app } of players) await app.close();
}

export default async function* () {
  const leaveDesktop = await prepareDesktop();
  const root = mkdtempSync(join(tmpdir(), 'queenside-'));
  try {
    yield* measure(root);
  } finally {
    leaveDesktop();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

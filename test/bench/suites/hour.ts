import { inApp } from '../in-app';
import { figure, repeat } from '../measure.js';
import { memoryOf } from '../processes';

/** An hour at a move a second: 60 puzzles of 60 keys each, with a look at every view between them. */
async function* anHour(app) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const keys = repeat(6, () => [
    'ArrowRight',
    'x',
    'ArrowDown',
    'Enter',
    'c',
    'ControlOrMeta+z',
    'Home',
    'h',
    'h',
    'h',
  ]).flat();
  const memory = [];
  for (let minute = 1; minute <= 60; minute++) {
    for (const view of ['Solutions', 'Algorithms', 'Puzzles']) await app.show(view);
    await app.button('New puzzle').click();
    await app.cell('a1').waitFor();
    await app.press(...keys);
    if (minute % 15 > 0) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    memory.push(await memoryOf(app.electron));
  }
  yield {
    work: 'memory after each quarter of an hour of play, sped up',
    measured: `${memory.map(figure).join(', ')} MB`,
    target: 'levels off: the last half adds under 5%',
    met: memory[3] < 1.05 * memory[1],
  };
}

export default () => inApp(anHour);

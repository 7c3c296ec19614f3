import { readFileSync } from 'node:fs';

const metrics = (electron) => electron.evaluate(({ app }) => app.getAppMetrics());

/** Megabytes in all of an app's processes. On Linux, memory that they share counts once. */
export async function memoryOf(electron) {
  const kilobytes = (await metrics(electron)).map(({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize,
  );
  return kilobytes.reduce((sum, each) => sum + each) / 1024;
}

/** CPU milliseconds that all of an app's processes have used so far. */
export async function cpuOf(electron) {
  return (await metrics(electron)).reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage * 1000, 0);
}

/** A meter of the page's main thread: it gives the CPU milliseconds that an action and its frame cost. */
export async function mainThreadMeter(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value *
    1000;
  return async (act) => {
    const before = await read();
    await act();
    await devtools.send('Runtime.evaluate', {
      expression: 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))',
      awaitPromise: true,
    });
    return (await read()) - before;
  };
}

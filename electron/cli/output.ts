import { plainText } from '@shared/plain-text';

const BATCH_CHARACTERS = 1 << 16;

/** Writes to standard output. Awaiting it keeps a fast command in step with a slow reader. */
export function print(chunk: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(chunk, (error) => {
      // A failed write never resolves: `endWhenOutputFails` ends the run.
      if (!error) resolve();
    });
  });
}

/** Prints each line and a line break, many lines to a write. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_CHARACTERS) continue;
    await print(batch);
    batch = '';
  }
  await print(batch);
}

let statusShown = false;

/** One line of progress on standard error, if that is a terminal. Each replaces the last, and '' clears it. */
export function showStatus(line: string): void {
  if (!(line ? process.stderr.isTTY : statusShown)) return;
  statusShown = line !== '';
  process.stderr.cursorTo(0);
  // A line that wrapped could not be written over.
  process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
  process.stderr.clearLine(1);
}

/** One line on standard error, whatever the message quotes. */
export function complain(message: string): void {
  showStatus('');
  process.stderr.write(`queenside: ${plainText(message)}\n`);
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
export function endWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`The output could not be written (${error.message}).`);
    process.exit(1);
  });
}

/** Most jobs end sooner than a cancelled worker could be replaced. */
const GRACE_MS = 50;

/** Options for a job that is given a moment to finish once `signal` aborts. */
export function withGrace(signal: AbortSignal): { signal: AbortSignal } {
  const later = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => later.abort(), GRACE_MS));
  return { signal: signal.aborted ? signal : later.signal };
}

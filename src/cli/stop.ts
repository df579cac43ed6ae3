import { note } from './terminal.js';

/** `npx` and `npm start` pass a signal on, so it can arrive twice within this time, ms. */
const ECHO_TIME = 1000;

/** Ctrl-C and `kill`. Whoever sends one again wants the end at once. */
const REQUESTS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs work that has something to save. Ctrl-C, `kill` or a closed terminal aborts its signal in place of ending the
 * process. `what` tells the user what is still done.
 */
export async function runStoppable(what: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const release = (signals: readonly NodeJS.Signals[]): void => {
    for (const signal of signals) process.off(signal, abort);
  };
  const signals = [...REQUESTS, 'SIGHUP'] as const;
  for (const signal of signals) process.on(signal, abort);
  stop.signal.addEventListener('abort', () => {
    note(`Stopping. ${what}; press Ctrl-C again to quit without it.`);
    setTimeout(() => release(REQUESTS), ECHO_TIME).unref();
  });
  try {
    await work(stop.signal);
  } finally {
    // Once stopped, the process is about to end, and an echo must not make that a failure.
    if (!stop.signal.aborted) release(signals);
  }
}

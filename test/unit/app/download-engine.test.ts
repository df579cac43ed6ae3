import { afterEach, expect, test, vi } from 'vitest';
import { downloadEngine } from '../../../app/creatures/download-engine.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a slow download goes on, and one that brings nothing for 20 s fails', async () => {
  vi.useFakeTimers();
  let host: ReadableStreamDefaultController;
  vi.stubGlobal('fetch', async (_, { signal }) => {
    signal.addEventListener('abort', () => host.error(signal.reason));
    return new Response(
      new ReadableStream({
        start(controller) {
          host = controller;
        },
      }),
    );
  });
  const failed = vi.fn();
  downloadEngine().catch(failed);
  for (let chunk = 0; chunk < 3; chunk++) {
    await vi.advanceTimersByTimeAsync(15_000);
    host.enqueue(new Uint8Array(100));
  }
  await vi.advanceTimersByTimeAsync(19_000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(failed.mock.calls[0][0].message).toContain('stalled');
});

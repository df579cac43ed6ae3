import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { run } from '../../../src/cli/program.js';

export const folder = mkdtempSync(join(tmpdir(), 'packhunt test '));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes a file in the test's folder, as JSON unless it is text or bytes, and gives its path. */
export function file(name, content) {
  const path = join(folder, name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

/** Runs the command in this process. A fault that would show a stack trace rejects. */
export async function packhunt(...args) {
  const output = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    await run(args.map(String));
    return { ...output, status: process.exitCode ?? 0, json: () => JSON.parse(output.stdout) };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

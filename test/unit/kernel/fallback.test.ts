import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { playScenes } from './portable.js';

const entry = fileURLToPath(new URL('portable.ts', import.meta.url));
const [bundle] = buildSync({ entryPoints: [entry], bundle: true, globalName: 'scenes', write: false }).outputFiles;

const refusing = (name, error) => `WebAssembly.${name} = function () { throw new ${error}('refused'); };`;

describe('a process gives the same events', () => {
  const expected = playScenes(2);

  it('as the kernel, which has many to give', () => {
    expect(expected.usesWasm).toBe(true);
    expect(expected.lines.length).toBeGreaterThan(500);
  });

  it.each([
    ['under --jitless, which has no WebAssembly', ['--jitless'], ''],
    ['when it refuses to compile WebAssembly', [], refusing('Module', 'WebAssembly.CompileError')],
    ['when it has no memory for an instance', [], refusing('Instance', 'RangeError')],
  ])('%s', (_, flags, prelude) => {
    const input = `${prelude}\n${bundle.text}\nprocess.stdout.write(JSON.stringify(scenes.playScenes(2)));`;
    const output = execFileSync(process.execPath, flags, { input, encoding: 'utf8', maxBuffer: 1e8, stdio: 'pipe' });
    expect(JSON.parse(output)).toEqual({ ...expected, usesWasm: false });
  });
});

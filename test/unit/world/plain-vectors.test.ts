// V8 gives every `{ x, y, z }` in a program one layout. If the library ever puts something other than a number in one,
// each write to any of them allocates from then on, in the user's own code too.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const LIBRARY = `
  import * as core from 'packhunt';
  import * as tactics from 'packhunt/tactics';
  import * as flat from 'packhunt/2d';
  globalThis.kept = [core, tactics, flat];
  const world = new core.World();
  world.add({ team: 'red', position: { x: 0, y: 0, z: 0 }, sight: {} });
  world.add({ team: 'blue', position: { x: 0, y: 0, z: 5.5 } });
  world.step(0.1);
  core.loadWorld(core.saveWorld(world));
`;

const PROBE = `
  const WRITES = 1e5;
  function move(point) { for (let i = 0; i < WRITES; i++) point.x = point.y + i; }
  function allocates(point) {
    %PrepareFunctionForOptimization(move); move(point); %OptimizeFunctionOnNextCall(move); move(point);
    gc();
    const before = process.memoryUsage().heapUsed;
    move(point);
    // A boxed number takes 12 bytes or more.
    return (process.memoryUsage().heapUsed - before) / WRITES > 6;
  }
  console.log(JSON.stringify([{ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5, z: 0.5 }].map(allocates)));
`;

function allocatesAfter(program) {
  // Without --predictable, V8's background threads move the heap's size by a different amount in each run.
  const flags = ['--predictable', '--allow-natives-syntax', '--expose-gc', '--min-semi-space-size=16'];
  return JSON.parse(execFileSync(process.execPath, flags, { input: program + PROBE, encoding: 'utf8' }));
}

it("leaves the user's plain vectors free to change without allocating", () => {
  const options = {
    stdin: { contents: LIBRARY, resolveDir: '.' },
    tsconfig: 'tsconfig.json',
    bundle: true,
    write: false,
  };
  expect(allocatesAfter(buildSync(options).outputFiles[0].text)).toEqual([false, false]);
  expect(allocatesAfter("globalThis.kept = { x: 'a', y: 'b', z: 'c' };")).toEqual([false, true]);
});

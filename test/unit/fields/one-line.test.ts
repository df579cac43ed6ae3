import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** The 2D library, built with a line added to hearing's settings. */
async function libraryWith(line) {
  const addLine = ({ path }) => ({
    loader: 'ts',
    contents: readFileSync(path, 'utf8').replace('HEARING_SETTINGS = {', `$&${line}`),
  });
  const { outputFiles } = await build({
    entryPoints: [`${root}packages/core/src/adapters/2d/index.ts`],
    plugins: [{ name: 'line', setup: ({ onLoad }) => onLoad({ filter: /hearing.settings\.ts$/ }, addLine) }],
    bundle: true,
    globalName: 'library',
    write: false,
  });
  return new Function(`${outputFiles[0].text}; return library;`)();
}

it('checks, saves, rolls back and scales a length that is added as docs/contributing.md shows', async () => {
  const [line] = readFileSync(`${root}docs/contributing.md`, 'utf8').match(/^whisperRange: .*$/m);
  const { World2D, saveWorld, loadWorld, captureWorld, restoreWorld } = await libraryWith(line);
  const world = new World2D({ unitsPerMetre: 32 });
  const guard = world.add({ team: 'guards', position: { x: 0, y: 0 }, hearing: {} });
  expect(guard.settings.hearing.whisperRange).toBe(64);
  expect(() => guard.configure({ hearing: { whisperRange: -5 } })).toThrow(/^hearing.whisperRange must be .* not -5$/);

  const frame = captureWorld(world);
  guard.configure({ hearing: { whisperRange: 100 } });
  const snapshot = JSON.parse(JSON.stringify(saveWorld(world)));
  expect(snapshot.world.agents[0].settings.hearing.whisperRange).toBe(100 / 32);
  expect(loadWorld(snapshot).get(guard.id).settings.hearing.whisperRange).toBe(100);
  restoreWorld(world, frame);
  expect(guard.settings.hearing.whisperRange).toBe(64);
});

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCreature } from '../../../src/creatures/creature-file.js';
import { readCreatures } from '../../../src/creatures/creature-list.js';
import {
  Game,
  Playback,
  playOut,
  readLevel,
  readReplay,
  recordReplay,
  unpackLink,
  writeReplay,
} from '../../../src/framsbots/index.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';
import { InputError } from '../../../src/input/input-error.js';
import { engine, FIELD } from './games.js';

/** Set FUZZ to a larger number for a longer search. */
const runs = (count) => ({ numRuns: count * Number(process.env.FUZZ ?? 1) });

const STICKS = { version: 1, name: 'Sticks', genotype: 'X[Sin]X[|,-1:1]', bend: 1, distanceWeight: 0.02, smoothing: 0 };
const LEVEL = {
  version: 1,
  ...FIELD,
  terrain: 'blocks',
  map: 'm 3 2 5-7 |45',
  playerCreature: STICKS,
  enemyCreature: [STICKS],
};

function recorded() {
  const game = new Game(engine, { level: readLevel(JSON.stringify(LEVEL)) });
  playOut(game, { seconds: 0.2 });
  game.dispose();
  return JSON.parse(writeReplay(recordReplay(game)));
}

const allowRefusal = (error) => {
  if (!(error instanceof InputError)) throw error;
};

/** Each input gives a result or our own error. */
function fuzz(inputs, use, count) {
  const tryOne = (input) => {
    try {
      use(input);
    } catch (error) {
      allowRefusal(error);
    }
  };
  fc.assert(fc.property(inputs, tryOne), runs(count));
}

const PIECES = [...'{}[]",:\\/*-|.eEmMrX019 \n\r\0\ufeff\ud800', '1e999', 'null', '//', '/*'];
const garbled = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((so, [at, cut, piece]) => so.slice(0, at) + piece + so.slice(at + cut), text));

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
    : [];
const EXTREMES = [0, -1, 1e-300, 1e-9, 0.5, 3, 1e4, 1e7, -1e7, 1e308];
const oddValues = fc.oneof(
  fc.constantFrom(...EXTREMES),
  fc.constantFrom(undefined, null, '', '__proto__', [], {}, [[]], true),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The same file with one value changed. */
const altered = (data, values = oddValues) =>
  fc.tuple(fc.constantFrom(...pathsIn(data)), values).map(([path, value]) => {
    const copy = JSON.parse(JSON.stringify(data));
    path.slice(0, -1).reduce((holder, key) => holder[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy);
  });

const spoiled = (data) => fc.oneof(garbled(JSON.stringify(data, null, 1)), altered(data));

function playReplay(text) {
  const playback = new Playback(engine, readReplay(text));
  // Past any divergence, so that odd figures get to act.
  playback.game.order({ x: 5, z: 5 });
  for (let tick = 0; tick < 10; tick++) playback.game.step();
  playback.dispose();
}

describe('fuzzing', () => {
  it('creature files', () => {
    fuzz(spoiled(STICKS), readCreature, 500);
    fuzz(garbled('#\norg:\nname:a\ngenotype:~\nXX~\n'), readCreatures, 300);
  });

  it('level files', () =>
    fuzz(fc.oneof(spoiled(LEVEL), spoiled(['a', 60, 1, 1, 'm 1 1 6', 2, 0, -1, 0])), readLevel, 1000));

  it('maps, as far as the physics engine', () => {
    const maps = fc.oneof(...['m*2-1 3 2 5-7|45', 'M 2 2 1.5 -2 0 1e1', 'r*3+0 3 3 7'].map(garbled));
    const level = readLevel(JSON.stringify({ ...LEVEL, enemies: 1 }));
    const tryMap = ([terrain, map]) => {
      expect(groundOf({ ...level, terrain, map }).heightAt(1, 2)).not.toBeNaN();
      new Game(engine, { level: { ...level, terrain, map } }).dispose();
    };
    fuzz(fc.tuple(fc.constantFrom('blocks', 'heights'), maps), tryMap, 300);
  });

  it('replays, as far as playing them', () => {
    const replay = recorded();
    fuzz(spoiled(replay), playReplay, 150);
    const withPhysics = (physics) => playReplay(JSON.stringify({ ...replay, physics: JSON.parse(physics) }));
    fuzz(altered(replay.physics, fc.constantFrom(...EXTREMES)), withPhysics, 60);
  });

  it('links', async () => {
    const links = fc.oneof(fc.string(), fc.base64String()).map((text) => `level=eJ${text}`);
    await fc.assert(
      fc.asyncProperty(links, async (link) => void (await unpackLink(link).catch(allowRefusal))),
      runs(100),
    );
  });
});

it("keeps memory level over 200 level loads, the physics engine's included", () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const levels = ['flat', 'blocks', 'heights'].map((terrain) => readLevel(JSON.stringify({ ...LEVEL, terrain })));
  const memoryAfter = (loads) => {
    for (let load = 0; load < loads; load++) {
      const game = new Game(engine, { level: levels[load % levels.length], seed: load });
      playOut(game, { seconds: 0.05 });
      game.dispose();
    }
    // Blocks fill the engine's free memory from the bottom, so where the last one lands tells how much is in use.
    const blocks = Array.from({ length: 4000 }, () => new engine.DoubleBuffer(1024));
    const native = Math.max(...blocks.map((block) => block.GetView().byteOffset));
    for (const block of blocks) block.delete();
    collectGarbage();
    return { native, heap: process.memoryUsage().heapUsed };
  };
  const before = memoryAfter(30);
  const after = memoryAfter(200);
  expect(after.native - before.native).toBeLessThan(50_000);
  expect(after.heap - before.heap).toBeLessThan(1_500_000);
});

it('runs a level whose blocks are far smaller than its creatures', () => {
  const game = new Game(engine, {
    level: { ...FIELD, size: 20, enemies: 1, terrain: 'blocks', map: 'r*0.1+0 100 100' },
  });
  expect(playOut(game, { seconds: 0.3 })).toMatchObject({ outcome: 'timeout', enemiesLeft: 1 });
  game.dispose();
});

import { describe, expect, it, vi } from 'vitest';
import { Habitat } from '../../../src/creatures/habitat.js';
import { scratchMemory } from '../../../src/creatures/scratch-memory.js';
import { speciesOf } from '../../../src/creatures/species.js';
import { Game, readLevel } from '../../../src/framsbots/index.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';
import { creatureOf, engine } from './creatures.js';

vi.mock('../../../src/creatures/scratch-memory.js', { spy: true });

const BOX = 'sh=2,sx=0.5,sy=0.5,sz=0.3';
const boxes = speciesOf(creatureOf(`//0\np:${BOX}\np:1.2,${BOX}\np:2.4,${BOX}\nj:0,1,sh=1\nj:1,2,sh=1`));

/** Lets six rows of boxes settle, and gives the height of the lowest one's centre. */
function settle(terrain) {
  const ground = groundOf({ size: 10, edge: 'fence', terrain, map: 'r*0.01+0 50 50' });
  const placements = [-4, -2.4, -0.8, 0.8, 2.4, 4].map((z) => ({ species: boxes, spot: { x: 0, z }, yaw: 0 }));
  const habitat = new Habitat(engine, { placements, ground, seed: 1 });
  try {
    for (let tick = 0; tick < 20; tick++) habitat.step();
    return Math.min(...habitat.walkers.map(({ position }) => position.y));
  } finally {
    habitat.dispose();
  }
}

describe('broad solids on a fine map', () => {
  it.each(['heights', 'blocks'])('stay on top of %s', (terrain) => {
    expect(settle(terrain)).toBeGreaterThan(0.15);
  });

  it.each([2 ** 18, 2 ** 19, 2 ** 20])('stop the game with a message if only %i bytes are to be had', (bytes) => {
    vi.mocked(scratchMemory).mockReturnValueOnce(bytes);
    expect(() => settle('heights')).toThrow(/the physics engine cannot run it/);
  });
});

it('brings back an enemy that a long fall took through steep ground', () => {
  const level = { name: 'Spikes', size: 60, edge: 'fence', terrain: 'heights', map: 'r*2000+0 8 8 1', dead: 'freeze' };
  const game = new Game(engine, { level: readLevel({ version: 1, enemies: 12, ...level }), seed: 1 });
  game.order({ x: 0, z: 0 });
  let ticksUnder = game.enemies.map(() => 0);
  let longest = 0;
  while (game.seconds < 4.5) {
    game.step();
    ticksUnder = game.enemies.map(({ position: { x, y, z } }, index) =>
      y < game.ground.heightAt(x, z) - 2 ? ticksUnder[index] + 1 : 0,
    );
    longest = Math.max(longest, ...ticksUnder);
  }
  game.dispose();
  // One did go under, and not for long.
  expect(longest).toBeGreaterThan(5);
  expect(longest).toBeLessThan(20);
});

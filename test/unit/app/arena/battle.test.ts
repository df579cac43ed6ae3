import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Battle } from '../../../../app/arena/sim/battle.js';
import { TANK_RADIUS } from '../../../../app/arena/sim/field.js';
import { distance, spot } from '../../../../app/arena/sim/ground.js';
import { MEADOW } from '../../../../app/arena/sim/meadow.js';
import { WAVES } from '../../../../app/arena/sim/models.js';
import { battleOf, depthInCover, fighter, play } from './battles.js';

function fight(weaves, seed = 1, eachStep = () => {}) {
  const battle = new Battle({ seed });
  const isOver = () => eachStep(battle) || battle.status !== 'playing';
  play(battle, 300, isOver, fighter(battle, weaves));
  return battle;
}

test('a player who keeps moving can win every wave, and no tank ever enters a wall or another', () => {
  let [deepest, nearest] = [0, Infinity];
  const measure = ({ world }) => {
    for (const [i, { position }] of world.agents.entries()) {
      deepest = Math.max(deepest, depthInCover(MEADOW, position));
      for (const other of world.agents.slice(0, i)) nearest = Math.min(nearest, distance(position, other.position));
    }
  };
  const wins = (seed) => {
    const { status, wave } = fight(true, seed, measure);
    return status === 'won' && wave === WAVES.length;
  };
  expect([1, 2, 3, 4, 5].some(wins)).toBe(true);
  // A floor is a thousandth more generous than the radius, so that a gap of just that width is open.
  expect(deepest).toBeLessThan(0.0011 * TANK_RADIUS);
  expect(nearest).toBeGreaterThan(1.8 * TANK_RADIUS);
});

test('a player who stands and trades shots loses, the same way each time', () => {
  const [first, second] = [fight(false), fight(false)];
  expect(first.status).toBe('lost');
  const ending = ({ world, score }) => [world.time, score, world.agents.map(({ position }) => position)];
  expect(ending(first)).toEqual(ending(second));
  play(first, 1);
  expect(first.enemies.map(({ tank }) => tank.agent.target)).toEqual(first.enemies.map(() => undefined));
});

test('with no mark given, the turret picks the nearest enemy that a shell can reach', () => {
  const walls = [{ x: 0, z: 4, width: 4, depth: 1 }];
  const battle = battleOf({ start: spot(0, 0), walls, rounds: [[spot(0, 8)], [spot(-18, 0)], [spot(12, 0)]] });
  const fire = () => ({ fire: true });
  play(battle, 0.6, undefined, fire);
  expect(battle.enemies.map(({ tank }) => tank.armour)).toEqual([4, 4, 2]);
  expect(battle.score).toBe(50);
});

test('the simulation imports only itself and the public entries', () => {
  const folder = new URL('../../../../app/arena/sim/', import.meta.url);
  const sources = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const imports = sources.flatMap((source) => [...source.matchAll(/from '([^']+)'/g)].map(([, path]) => path));
  expect([...new Set(imports.filter((path) => !/^\.\/[\w-]+\.js$/.test(path)))]).toEqual([
    'packhunt',
    'packhunt/tactics',
  ]);
});

test('a shell stops at the near face of a wall, also when a step ends exactly on it', () => {
  for (let face = 2; face <= 24; face++) {
    const walls = [{ x: 0, z: -face - 1, width: 4, depth: 2 }];
    const battle = battleOf({ start: spot(0, 0), walls, rounds: [[spot(28, 28)]] });
    battle.player.fire();
    play(battle, 1, () => battle.shells.length === 0);
    expect(battle.events[0].position.z).toBeCloseTo(-face);
  }
});

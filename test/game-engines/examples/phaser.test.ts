import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTiled } from '@packhunt/core/2d';
import { expect, it } from 'vitest';
import { distance, Heist, STEP } from '../../../examples/phaser/heist.js';
import { EXAMPLES } from '../installs.mjs';

const level = await readTiled(readFileSync(join(EXAMPLES, 'phaser/gallery.tmj')), {
  walls: ['Walls', 'Furniture', 'Ferns'],
});

function play(heist, seconds, { way = { x: 0, y: 0 }, until = () => false } = {}) {
  for (let time = 0; time < seconds && !until(); time += STEP) heist.step({ way, isRunning: false });
}

function visit(heist, place) {
  heist.walkTo(place);
  play(heist, 60, { until: () => distance(heist.thief.position, place) < 20 });
}

it('with the guards away, the thief can reach the fuses, every gem and the exit', () => {
  const heist = new Heist(level);
  for (const guard of heist.guards.splice(0)) heist.world.remove(guard);
  visit(heist, heist.fuseBox);
  expect(heist.world.lights.at(heist.gems[0].position)).toBe(heist.world.lights.ambient);
  for (const place of [...heist.gems.map(({ position }) => position), heist.exit]) visit(heist, place);
  expect([heist.facts.outcome, heist.isBlackout]).toEqual(['escaped', false]);
});

it('keys slide the thief along a wall, and never through it', () => {
  const heist = new Heist(level);
  play(heist, 2, { way: { x: 1, y: 1 } });
  expect(heist.thief.position.x).toBeGreaterThan(heist.exit.x + 100);
  expect(heist.thief.position.y).toBeLessThan(19 * 32 - 7);
});

it('a guard misses a gem and alerts others, and a rewind puts it back', () => {
  const heist = new Heist(level);
  const lookers = new Set();
  heist.squad.on('stateChanged', ({ agent }) => lookers.add(agent));
  const post = heist.guards[0].position;
  heist.gems[1].state = 'gone';
  play(heist, 1);
  heist.rewind();
  expect([heist.stolen, heist.guards[0].position]).toEqual([0, post]);
  heist.gems[1].state = 'gone';
  play(heist, 40, { until: () => lookers.size > 1 });
  expect(lookers.size).toBeGreaterThan(1);
});

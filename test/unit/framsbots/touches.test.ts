import { expect, it } from 'vitest';
import { squaredGap, TOUCH_MARGIN } from '../../../src/creatures/touch.js';
import { begunGame, moveTo, ofType, run } from './games.js';

const plainlyTouch = (a, b) =>
  a.species.bones.some((bone) =>
    b.species.bones.some(
      (other) =>
        Math.sqrt(squaredGap(a.body.parts, bone.from, bone.to, b.body.parts, other.from, other.to)) <=
        bone.radius + other.radius + TOUCH_MARGIN,
    ),
  );

it('finds in a heap just the touches that trying every pair of bones finds', () => {
  const game = begunGame(
    { enemies: 14, size: 40, enemyCreature: 'random' },
    { balance: { playerEnergy: 1e7, crashDrain: 0 } },
  );
  const walkers = game.actors.map(({ walker }) => walker);
  let touches = 0;
  for (let look = 0; look < 40; look++) {
    run(game, 0.2);
    for (const walker of walkers) {
      const expected = walkers.filter(
        (other) =>
          other !== walker && (walker.state === 'alive' || other.state === 'alive') && plainlyTouch(walker, other),
      );
      expect(walker.touching.map(({ index }) => index).sort((a, b) => a - b)).toEqual(
        expected.map(({ index }) => index),
      );
      touches += expected.length;
    }
  }
  expect(touches).toBeGreaterThan(100);
});

it('plays the same game whether frozen bodies are solid all the time or only when someone is near', () => {
  const [game, plain] = [0, 1].map(() =>
    begunGame({ enemies: 8, size: 40 }, { balance: { playerEnergy: 1e7, crashDrain: 1 } }),
  );
  for (const { enemies } of [game, plain]) {
    for (const [index, enemy] of enemies.slice(4).entries()) {
      const { x, z } = enemies[index].walker.position;
      moveTo(enemy, x / 2, z / 2);
      enemy.walker.energy = 0;
    }
  }
  for (const {
    walker: { body },
  } of plain.enemies) {
    const setSolid = body.setSolid.bind(body);
    body.setSolid = () => setSolid(true);
  }
  const events = run(game, 6);
  run(plain, 6);
  expect(ofType(events, 'hit').filter(({ other }) => other > 4).length).toBeGreaterThan(3);
  expect(game.hash()).toBe(plain.hash());
});

import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { uprightness } from '../../../src/creatures/habit.js';
import { BALANCE } from '../../../src/framsbots/balance.js';
import { Campaign } from '../../../src/framsbots/campaign.js';
import { groundDistance, MIDDLE } from '../../../src/framsbots/spots.js';
import { begunGame, FIELD, moveTo, newGame, ofType, run, until } from './games.js';

const at = (actor) => actor.walker.position;
const HARMLESS = { biteDrain: 0, frostDrain: 0, crashDrain: 0, tiringDrain: 0 };

/** Stops the enemies, so that they stay where a test puts them. */
function holdEnemies(game) {
  for (const { walker } of game.enemies) walker.resting = true;
  return game;
}

/** Puts one actor into another, and gives what each loses in a second at the rate of the next tick. */
function lossesInTouch(game, actor, other) {
  moveTo(actor, at(other).x + 0.2, at(other).z + 0.2);
  const before = [actor, other].map(({ walker }) => walker.energy);
  game.step();
  return [actor, other].map(({ walker }, index) => Math.round(100 * (before[index] - walker.energy)));
}

function kill(game, enemy) {
  enemy.walker.energy = 0;
  return run(game, 0.01);
}

describe('the start', () => {
  it('has the player in the middle, and the enemies clear of it and of each other', () => {
    const { player, actors } = newGame({ enemies: 30, size: 60, enemyCreature: 'random' });
    expect(groundDistance(at(player), MIDDLE)).toBeLessThan(0.01);
    for (const a of actors) {
      expect(Math.max(Math.abs(at(a).x), Math.abs(at(a).z)) + a.walker.body.radius).toBeLessThan(30);
      for (const b of actors.filter((other) => other !== a)) {
        expect(groundDistance(at(a), at(b))).toBeGreaterThan(a.walker.body.radius + b.walker.body.radius);
      }
    }
  });

  it('puts enemies on level ground, not on walls', () => {
    const game = newGame({ enemies: 10, terrain: 'blocks', map: 'm 5 5 85858 58585 85558 58585 85858' });
    for (const { walker } of game.enemies) {
      const { parts } = walker.body;
      for (let part = 0; part < parts.length; part += 3)
        expect(game.ground.heightAt(parts[part], parts[part + 2])).toBe(0);
    }
  });

  it('faces them to the middle, so that they close in before they can steer', () => {
    const game = begunGame({ enemies: 8 });
    const before = game.enemies.map((enemy) => groundDistance(at(enemy), MIDDLE));
    run(game, 1);
    game.enemies.forEach((enemy, index) => {
      expect(groundDistance(at(enemy), MIDDLE)).toBeLessThan(before[index]);
    });
  });

  it('holds everything still until the first order', () => {
    const game = newGame();
    const hash = game.hash();
    run(game, 1);
    expect([game.status, game.tick, game.hash()]).toEqual(['waiting', 0, hash]);
    game.order({ x: 5, z: 5 });
    game.step();
    expect([game.status, game.tick]).toEqual(['playing', 1]);
  });

  it('casts the first built-in creature, a named one, a list in turn, or any', () => {
    const names = (level) => newGame(level).actors.map(({ walker }) => walker.species.creature.name);
    const [first, second] = BUILT_IN_CREATURES.map(({ name }) => name);
    expect(names({ enemyCreature: second.toUpperCase() })).toEqual([first, second, second, second]);
    expect(names({ playerCreature: second, enemyCreature: [first, second] })).toEqual([second, first, second, first]);
    expect(new Set(names({ enemies: 30, enemyCreature: 'random' })).size).toBe(BUILT_IN_CREATURES.length);
  });
});

describe('walking', () => {
  it('takes the player to its goal, where it rests', () => {
    const game = holdEnemies(begunGame({ enemies: 2, size: 200 }, { balance: HARMLESS }));
    const goal = { x: 7, z: 6 };
    game.order(goal);
    run(game, 30, () => groundDistance(at(game.player), goal) <= 1);
    run(game, 4);
    expect(groundDistance(at(game.player), goal)).toBeLessThanOrEqual(1);
    expect(game.player.walker.resting).toBe(true);
  });

  it('takes every enemy to the player', () => {
    const game = begunGame({ size: 40 }, { balance: HARMLESS });
    const arrived = new Set();
    run(game, 40, () => {
      for (const enemy of game.enemies) if (groundDistance(at(enemy), at(game.player)) < 4) arrived.add(enemy);
      return arrived.size === 3;
    });
    expect(arrived.size).toBe(3);
  });

  it('keeps orders finite, and inside a fence', () => {
    const game = newGame();
    expect(() => game.order({ x: Number.NaN, z: 0 })).toThrow(RangeError);
    game.order({ x: 1e9, z: -2.3456 });
    expect(game.goal).toEqual({ x: 39, z: -2.35 });
  });

  it('sets a flipped player back on its feet', () => {
    const game = holdEnemies(begunGame({}, { balance: HARMLESS }));
    const { walker, habit } = game.player;
    walker.body.simulation.views.qpos.set([0, 0, 1.5, 0, 1, 0, 0]);
    run(game, 0.1);
    expect(uprightness(habit, walker)).toBeLessThan(0);
    expect(ofType(run(game, 4), 'righted')).toHaveLength(1);
    expect(uprightness(habit, walker)).toBeGreaterThan(0.7);
  });

  it('goes on when one body diverges', () => {
    const [game, undisturbed] = [begunGame(), begunGame()];
    const { body } = game.enemies[0].walker;
    const start = { ...body.position };
    for (const wild of [Number.NaN, 1e200, 1e7]) {
      body.simulation.views.qvel.fill(wild, body.address.firstDof, body.address.firstDof + body.address.dofs);
      run(game, 0.5);
      run(undisturbed, 0.5);
    }
    expect([game.status, game.enemiesLeft, game.enemies[0].walker.divergences]).toEqual(['playing', 3, 3]);
    expect(groundDistance(at(game.enemies[0]), start)).toBeLessThan(6);
    for (const index of [0, 2, 3]) {
      expect(groundDistance(at(game.actors[index]), at(undisturbed.actors[index]))).toBeLessThan(0.1);
    }
  });
});

describe('touches', () => {
  it('drain both of two enemies, and are told of once', () => {
    const game = holdEnemies(begunGame());
    expect(lossesInTouch(game, game.enemies[0], game.enemies[1])).toEqual([BALANCE.crashDrain, BALANCE.crashDrain]);
    expect(game.enemies.map(({ hurting }) => hurting)).toEqual([true, true, false]);
    expect(ofType([...game.events, ...run(game, 0.3)], 'hit')).toMatchObject([{ actor: 1, other: 2 }]);
  });

  it('drain the player, who harms no one', () => {
    const game = holdEnemies(begunGame());
    expect(lossesInTouch(game, game.enemies[0], game.player)).toEqual([0, BALANCE.biteDrain]);
  });

  it('leave a frozen body that stays put, and drains enemies and the player', () => {
    const game = holdEnemies(begunGame({ enemies: 4 }));
    const [body, enemy] = game.enemies;
    expect(ofType(kill(game, body), 'death')).toMatchObject([{ actor: 1 }]);
    expect([body.walker.state, game.enemiesLeft]).toEqual(['frozen', 3]);
    const place = { ...at(body) };
    expect(lossesInTouch(game, enemy, body)).toEqual([BALANCE.crashDrain, 0]);
    moveTo(enemy, 10, 0);
    expect(lossesInTouch(game, game.player, body)).toEqual([BALANCE.frostDrain, 0]);
    run(game, 1);
    expect(at(body)).toEqual(place);
  });

  it('leave nothing in a kill level', () => {
    const game = holdEnemies(begunGame({ enemies: 4, dead: 'kill' }));
    const [body, enemy] = game.enemies;
    kill(game, body);
    expect(body.walker.state).toBe('gone');
    expect(lossesInTouch(game, enemy, body)).toEqual([0, 0]);
    run(game, 0.5);
    expect(groundDistance(at(enemy), at(body))).toBeLessThan(0.5);
  });
});

describe('tiring', () => {
  it('takes the last enemy, and no other that makes headway', () => {
    const game = begunGame({ enemies: 2, size: 200 });
    expect(ofType(run(game, 2), 'tiring')).toEqual([]);
    kill(game, game.enemies[0]);
    run(game, 1);
    expect(game.enemies[1].walker.energy).toBeCloseTo(BALANCE.enemyEnergy - BALANCE.tiringDrain);
  });

  it('ends a level whose enemies are walled out', () => {
    const game = begunGame({ enemies: 2, size: 40, terrain: 'blocks', map: 'm 3 3 999 959 999' });
    run(game, 120, until('won'));
    expect(game.status).toBe('won');
    expect(game.seconds).toBeLessThan(BALANCE.longestLull);
  });

  it('takes all once no one has died for long', () => {
    const game = begunGame({ size: 200 }, { balance: { longestLull: 2 } });
    expect(ofType(run(game, 1.9), 'tiring')).toHaveLength(0);
    expect(ofType(run(game, 0.2), 'tiring')).toHaveLength(3);
  });
});

describe('an apple', () => {
  const gameWithApple = (balance = {}) => {
    const game = holdEnemies(begunGame({}, { balance: { ...HARMLESS, appleChance: 1, ...balance } }));
    expect(ofType(kill(game, game.enemies[0]), 'apple-appeared')).toHaveLength(1);
    return [game, game.apples[0].position];
  };

  it('comes by chance', () => {
    const game = begunGame({ enemies: 40 }, { balance: { appleChance: 0.25 } });
    for (const { walker } of game.enemies) walker.energy = 0;
    game.step();
    expect(game.apples.length).toBeGreaterThan(3);
    expect(game.apples.length).toBeLessThan(18);
  });

  it('rots, and is not for enemies', () => {
    const [game, { x, z }] = gameWithApple({ appleRot: 250 });
    moveTo(game.enemies[1], x, z);
    expect(run(game, 3).map(({ type }) => type)).toEqual(['apple-rotted']);
    expect([game.apples, game.enemies[1].walker.energy]).toEqual([[], BALANCE.enemyEnergy]);
  });

  it.each([
    [100, 300, 0],
    [400, 100, 1],
  ])('takes a player with %d energy to %d and %d more lives', (before, after, lives) => {
    const [game, { x, z }] = gameWithApple({ playerEnergy: 500, appleRot: 0, appleEnergy: 200 });
    game.player.walker.energy = before;
    moveTo(game.player, x, z);
    expect(ofType(run(game, 0.01), 'apple-eaten')).toHaveLength(1);
    expect([game.player.walker.energy, game.lives, game.apples]).toEqual([after, BALANCE.lives + lives, []]);
  });
});

describe('an edge', () => {
  const walkAtEdge = (edge) => {
    const game = holdEnemies(begunGame({ edge, size: 60, enemies: 2 }, { balance: HARMLESS }));
    moveTo(game.enemies[0], 20, 0);
    moveTo(game.enemies[1], -20, 0);
    moveTo(game.player, 0, -25);
    game.order({ x: 0, z: -40 });
    return game;
  };

  it('that is open lets a creature out', () => {
    const game = walkAtEdge('open');
    run(game, 10);
    expect(at(game.player).z).toBeLessThan(-32);
  });

  it('that is a fence holds it in', () => {
    const game = walkAtEdge('fence');
    game.arena.goal = { x: 0, z: -40 };
    run(game, 10, () => expect(at(game.player).z).toBeGreaterThan(-30));
  });

  it('that teleports brings it in at the other side, with its trail and its goal', () => {
    const game = walkAtEdge('teleport');
    expect(ofType(run(game, 10, until('teleport')), 'teleport')).toMatchObject([{ actor: 0 }]);
    expect(at(game.player).z).toBeCloseTo(30, 0);
    expect(game.goal).toEqual({ x: 0, z: 20 });
    game.step();
    expect(game.player.walker.steering.walk.z).toBeLessThan(0);
    expect(groundDistance(game.player.walker.steering.walk, MIDDLE)).toBeLessThan(5);
    expect(game.enemies[0].walker.goal).toEqual(at(game.player));
  });
});

describe('the end', () => {
  it('is a win with no enemy left, after which nothing moves', () => {
    const game = begunGame({ enemies: 1 });
    expect(ofType(kill(game, game.enemies[0]), 'won')).toHaveLength(1);
    const hash = game.hash();
    game.order({ x: 9, z: 9 });
    expect([run(game, 1), game.status, game.hash(), game.lives]).toEqual([[], 'won', hash, BALANCE.lives]);
  });

  it('costs a life when the player is drained', () => {
    const game = begunGame({ enemies: 2, size: 30 }, { balance: { crashDrain: 0, tiringDrain: 0 } });
    run(game, 60, until('lost'));
    expect([game.status, game.player.walker.energy, game.lives]).toEqual(['lost', 0, BALANCE.lives - 1]);
  });
});

describe('a campaign', () => {
  const levels = [FIELD, { ...FIELD, name: 'Second' }];

  it('moves on after a win with the lives left, and is won after the last level', () => {
    const campaign = new Campaign(levels);
    campaign.finish({ status: 'won', lives: 4 });
    expect(campaign.next).toMatchObject({ level: levels[1], lives: 4 });
    campaign.finish({ status: 'won', lives: 4 });
    expect(campaign.status).toBe('won');
  });

  it('plays a lost level again with a new seed, until no life is left', () => {
    const campaign = new Campaign(levels, { start: 1, lives: 2, seed: 7 });
    campaign.finish({ status: 'lost', lives: 1 });
    expect([campaign.status, campaign.next]).toEqual(['playing', { level: levels[1], lives: 1, seed: 8 }]);
    campaign.finish({ status: 'lost', lives: 0 });
    expect(campaign.status).toBe('over');
  });
});

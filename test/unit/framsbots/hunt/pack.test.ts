import { describe, expect, it } from 'vitest';
import { direction, dot, groundDistance, MIDDLE } from '../../../../src/framsbots/spots.js';
import { moveTo, ofType, run, until } from '../games.js';
import { begunHunt, conducts, energies, SENTRY, untilConduct, WALL } from './hunts.js';

const PACK = { pack: {}, noticeTime: 0 };

/** Puts the player somewhere without a sound. */
function slipTo(game, x, z) {
  moveTo(game.player, x, z);
  game.order(game.player.walker.position);
}

describe('a pack', () => {
  it('never uses a position that it did not sense', () => {
    const thoughtsWithPlayerAt = (x, z) => {
      const settings = { ...PACK, sightRange: 13, hearingRange: 0, searchTime: 30, alarmRange: 60 };
      const game = begunHunt([...SENTRY, [[14, -14]], [[-14, -14]]], settings, { size: 80 });
      run(game, 1, until('spotted'));
      slipTo(game, x, z);
      const thoughts = [];
      for (let second = 0; second < 7; second++) {
        expect(ofType(run(game, 1), 'spotted')).toEqual([]);
        const { watchers, pack } = game.hunt;
        thoughts.push({ watchers, pack });
      }
      return thoughts;
    };
    const thoughts = thoughtsWithPlayerAt(36, 36);
    expect(thoughts.at(-1).watchers.map(({ conduct }) => conduct)).toEqual(['search', 'search', 'search']);
    expect(thoughts.at(-1).pack.chances.length).toBeGreaterThan(20);
    expect(thoughtsWithPlayerAt(-36, 30)).toEqual(thoughts);
  });

  it('hears a noise round a corner, and walks round the wall to it', () => {
    const game = begunHunt([[[3, -15]]], { ...PACK, sightRange: 0, hearingRange: 0, noiseRange: 32 }, WALL);
    slipTo(game, 0, 15);
    game.order({ x: 0, z: 1 }, 'throw');
    run(game, 4, untilConduct(game, 'investigate'));
    expect(game.hunt.watchers[0].plan.path.some(({ x }) => Math.abs(x) > 7.5)).toBe(true);
    const hasArrived = () => groundDistance(game.enemies[0].position, { x: 0, z: 1 }) < 3;
    run(game, 25, hasArrived);
    expect(hasArrived()).toBe(true);
  });

  it('sends as many to cut the player off as the level asks', () => {
    const cutters = (cutOffShare) => {
      const routes = [...SENTRY, [[-18, 8]], [[18, 8]], [[0, 22]]];
      const game = begunHunt(routes, { ...PACK, sightRange: 13, alarmRange: 60, pack: { cutOffShare } });
      run(game, 4.5);
      expect(conducts(game)).not.toContain('patrol');
      return game.hunt.watchers.filter(({ plan }) => plan.cutsOff).length;
    };
    expect([cutters(0), cutters(0.5)]).toEqual([0, 2]);
  });

  it('stands and calls when it finds the player, and then gives chase', () => {
    const game = begunHunt([[[0, -16]]], PACK);
    run(game, 3.5);
    expect(conducts(game)).toEqual(['chase']);
    expect(game.enemies[0].position.z).toBeLessThan(-15);
    run(game, 3.5);
    expect(game.enemies[0].position.z).toBeGreaterThan(-12);
  });

  describe('that has lost the player', () => {
    const searchingPair = () => {
      const game = begunHunt([[[-7, -12]], [[7, -12]]], { ...PACK, hearingRange: 0, searchTime: 30, throwRange: 60 });
      run(game, 1, until('spotted'));
      slipTo(game, 0, 36);
      run(game, 1);
      return game;
    };

    it('searches at once and with care, standing and walking by turns', () => {
      const game = searchingPair();
      const rests = [];
      for (let look = 0; look < 3; look++) {
        expect(game.hunt.watchers).toMatchObject(Array(2).fill({ conduct: 'search', heedless: false }));
        rests.push(game.enemies[0].walker.resting);
        run(game, 2);
      }
      expect(rests).toEqual([true, false, true]);
    });

    it('breaks off its search to run at a thrown noise, and crashes there', () => {
      const game = searchingPair();
      game.order({ x: 0, z: -8 }, 'throw');
      run(game, 1.2);
      expect(game.hunt.watchers).toMatchObject(Array(2).fill({ conduct: 'track', heedless: true }));
      run(game, 6);
      expect(Math.max(...energies(game))).toBeLessThan(game.setup.balance.enemyEnergy);
    });

    it.each([
      ['stands again on finding it', false],
      ['does not break off a rush on finding it', true],
    ])('%s', (_, hasThrown) => {
      const game = searchingPair();
      run(game, 3.5);
      if (hasThrown) game.order({ x: 0, z: 0 }, 'throw');
      run(game, 1.2);
      const { eye, look } = game.hunt.watchers[0];
      slipTo(game, eye.x + 10 * look.x, eye.z + 10 * look.z);
      run(game, 0.5);
      expect([conducts(game)[0], game.enemies[0].walker.resting]).toEqual(['chase', !hasThrown]);
    });
  });

  it('looks toward the middle at each stop of its round', () => {
    const round = [
      [-20, -14],
      [-20, -22],
    ];
    const game = begunHunt([round], { ...PACK, sightRange: 0, patrolPause: 3 });
    const [{ walker }] = game.enemies;
    run(game, 12, () => walker.resting && walker.position.z < -18);
    run(game, 1.5);
    const { eye, look } = game.hunt.watchers[0];
    expect(eye.z).toBeLessThan(-18);
    expect(dot(look, direction(eye, MIDDLE))).toBeGreaterThan(0.95);
  });

  it('crashes where it closes in from both sides, but only if it was provoked', () => {
    const harmDone = (isProvoked) => {
      const settings = { ...PACK, sightRange: 12, hearingRange: 0, alarmRange: 60, throwRange: 60 };
      const game = begunHunt([[[-10, 0]], [[10, 0]]], settings);
      const before = energies(game);
      run(game, 1, until('spotted'));
      moveTo(game.player, 0, 36);
      if (isProvoked) game.order({ x: 0, z: 0 }, 'throw');
      game.order(game.player.walker.position);
      run(game, 7);
      return before[0] - energies(game)[0];
    };
    expect(harmDone(true)).toBeGreaterThan(0);
    expect(harmDone(false)).toBe(0);
  });

  it.each([
    ['freeze', 1],
    ['kill', 0],
  ])('starts a hunt at a packmate that it comes upon: %s', (dead, finds) => {
    const game = begunHunt([[[0, -30]], [[0, -22]]], { ...PACK, sightRange: 12 }, { dead });
    game.enemies[1].walker.energy = 0;
    expect(ofType(run(game, 1), 'found-body')).toHaveLength(finds);
    expect(conducts(game)).toEqual([finds ? 'track' : 'patrol']);
    if (finds) expect(groundDistance(game.hunt.watchers[0].belief, { x: 0, z: -22 })).toBeLessThan(2);
  });
});

describe('at night', () => {
  it('the player is seen from as far off as the view says', () => {
    const nightWith = (lamps) => {
      const game = begunHunt(SENTRY, { noticeTime: 0, night: { darkRange: 5, lampRange: 12, lamps } });
      run(game, 0.3);
      return [game.hunt.night.light, game.hunt.night.seenWithin, conducts(game)[0]];
    };
    expect(nightWith([])).toEqual([0, 5, 'patrol']);
    expect(nightWith([[0, 3.5]])).toEqual([1, 18, 'chase']);
  });

  it('a wall casts a shadow', () => {
    const game = begunHunt([[[30, 30]]], { night: { lampRange: 30, lamps: [[0, -9]] } }, WALL);
    run(game, 0.1);
    expect(game.hunt.night.light).toBe(0);
  });

  it('a lamp goes out when the player walks into it', () => {
    const game = begunHunt([[[30, 30]]], { night: { lamps: [[0, -4]] } });
    game.order({ x: 0, z: -4 });
    expect(ofType(run(game, 5, until('lamp-out')), 'lamp-out')).toMatchObject([{ lamp: 0 }]);
    run(game, 0.1);
    expect(game.hunt.night).toMatchObject({ light: 0, lamps: [{ isLit: false }] });
  });

  it.each([
    ['alone', {}],
    ['in a pack', PACK],
  ])('an enemy %s lights a lamp again that it sees to be out, and no other', (_, settings) => {
    const lamps = [
      [0, -15],
      [0, 15],
    ];
    const game = begunHunt([[[0, -26]]], { ...settings, noiseRange: 1, throwCooldown: 1, night: { lamps } });
    for (const [x, z] of lamps) {
      game.order({ x, z }, 'throw');
      run(game, 1);
    }
    expect(game.hunt.night.lamps.map(({ isLit }) => isLit)).toEqual([false, false]);
    run(game, 15, until('lamp-lit'));
    run(game, 5, untilConduct(game, 'patrol'));
    expect(game.hunt.night.lamps.map(({ isLit }) => isLit)).toEqual([true, false]);
    expect(conducts(game)).toEqual(['patrol']);
  });
});

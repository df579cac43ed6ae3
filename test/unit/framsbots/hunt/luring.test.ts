import { describe, expect, it } from 'vitest';
import {
  BALANCE,
  BUILT_IN_LEVELS,
  Playback,
  playOut,
  readReplay,
  recordReplay,
  writeReplay,
} from '../../../../src/framsbots/index.js';
import { groundDistance } from '../../../../src/framsbots/spots.js';
import { begunGame, engine, moveTo, newGame, ofType, run, until } from '../games.js';
import { begunHunt, conducts, energies, SENTRY, untilConduct, WALL } from './hunts.js';

const FULL = BALANCE.enemyEnergy;
const UNAWARE = { sightRange: 0, hearingRange: 0, patrolPause: 60 };
const toAndFro = (a, b) => [a, b];

describe('calm enemies', () => {
  const distanceTo = ({ walker }, [x, z]) => groundDistance(walker.position, { x, z });

  it.each([
    ['head on', toAndFro([-10, -20], [10, -20]), toAndFro([10, -20], [-10, -20])],
    ['at a crossing', toAndFro([-10, -20], [10, -20]), toAndFro([0, -30], [0, -10])],
  ])('pass each other %s', (_, ...routes) => {
    const game = begunHunt(routes, UNAWARE);
    const arrived = () => game.enemies.every((enemy, index) => distanceTo(enemy, routes[index][1]) < 3);
    expect(run(game, 25, arrived)).toEqual([]);
    expect(arrived()).toBe(true);
  });

  it('go round a wall', () => {
    const game = begunHunt([toAndFro([-18, -5], [18, -5])], UNAWARE, WALL);
    moveTo(game.player, 0, 25);
    game.order(game.player.walker.position);
    run(game, 30, () => distanceTo(game.enemies[0], [18, -5]) < 3);
    expect(distanceTo(game.enemies[0], [18, -5])).toBeLessThan(3);
  });

  it('neither tire nor hurt each other, however much the player does unnoticed', () => {
    const game = begunHunt([[[0, -30]], [[8, -30]]], UNAWARE, {}, { balance: { patience: 1, longestLull: 1 } });
    moveTo(game.enemies[1], 0.5, -30);
    game.order({ x: 20, z: 20 });
    expect(ofType(run(game, 4), 'hit').length).toBeGreaterThan(0);
    expect(energies(game)).toEqual([FULL, FULL]);
  });

  it('keep to their made-up rounds, inside an open world', () => {
    const game = begunGame({ mode: 'hunt', size: 50, edge: 'open', enemies: 4, hunt: { ...UNAWARE, patrolPause: 0 } });
    moveTo(game.player, 60, 60);
    game.order(game.player.walker.position);
    let walked = 0;
    for (let second = 0; second < 20; second++) {
      run(game, 1);
      for (const { walker } of game.enemies) {
        expect(Math.max(Math.abs(walker.position.x), Math.abs(walker.position.z))).toBeLessThan(28);
        if (!walker.resting) walked += Math.hypot(walker.steering.walk.x, walker.steering.walk.z);
      }
    }
    expect(walked).toBeGreaterThan(60);
  });
});

describe('hunters', () => {
  const pair = [[[-2.5, -12]], [[2.5, -12]]];
  const tough = { balance: { playerEnergy: 1e6, patience: 2, longestLull: 2 } };

  it('close in on a player who never stirs, and come to no harm', () => {
    const game = begunHunt(pair, {}, {}, tough);
    run(game, 15);
    expect(game.player.walker.energy).toBeLessThan(1e6 - BALANCE.playerEnergy);
    expect(energies(game)).toEqual([FULL, FULL]);
  });

  it.each(['walk', 'throw'])('turn heedless at an order to %s, and crash', (kind) => {
    const game = begunHunt(pair, { noticeTime: 0 }, {}, { balance: { playerEnergy: 1e6 } });
    run(game, 0.5);
    expect(game.hunt.watchers).toMatchObject([{ heedless: false }, { heedless: false }]);
    game.order({ x: 0, z: -2 }, kind);
    run(game, 0.1);
    expect(game.hunt.watchers).toMatchObject([{ heedless: true }, { heedless: true }]);
    const events = run(game, 15, () => game.enemies.every(({ hurting }) => hurting));
    expect(ofType(events, 'tiring')).toEqual([]);
    expect(Math.max(...energies(game))).toBeLessThan(FULL);
  });

  it('are not provoked by a run that ended long ago', () => {
    const game = begunHunt([[[0, -35]]], { noticeTime: 0 }, {}, { balance: { provocation: 1 } });
    game.order({ x: 0, z: -3 });
    run(game, 6);
    moveTo(game.enemies[0], 0, -15);
    run(game, 0.2);
    expect(game.hunt.watchers).toMatchObject([{ conduct: 'chase', heedless: false }]);
  });

  it('never give up on their backs, and so tire out', () => {
    const game = begunHunt(
      [...SENTRY, [[35, -35]]],
      { noticeTime: 0, searchTime: 0 },
      {},
      { balance: { tiringDrain: 300 } },
    );
    game.order({ x: 0, z: 0 }, 'throw');
    run(game, 0.1);
    moveTo(game.player, -35, 35);
    game.order(game.player.walker.position);
    // Turning its idea of up is the same to the rules as turning the creature.
    const { habit } = game.enemies[0];
    game.enemies[0].habit = { ...habit, ups: habit.ups.map(({ x, y, z }) => ({ x: -x, y: -y, z: -z })) };
    const events = run(game, 25, until('death'));
    expect([ofType(events, 'gave-up').length, ofType(events, 'death').length]).toEqual([0, 1]);
  });

  it('tire, if last, only while they chase', () => {
    const game = begunHunt(SENTRY, { noticeTime: 0 });
    game.order({ x: 0, z: 0 }, 'throw');
    expect(ofType(run(game, 1), 'tiring')).toHaveLength(1);
    moveTo(game.player, 35, 35);
    game.order(game.player.walker.position);
    run(game, 9, untilConduct(game, 'search'));
    const left = energies(game);
    run(game, 2);
    expect(left[0]).toBeLessThan(FULL);
    expect(energies(game)).toEqual(left);
  });
});

describe('a thrown noise', () => {
  it('flies, lands within range, and cannot be thrown again until the cooldown ends', () => {
    const game = begunHunt([[[0, -35]]], { throwRange: 10, throwCooldown: 2, noiseRange: 5 });
    game.order({ x: 30, z: 0 }, 'throw');
    expect(run(game, 0.4)).toMatchObject([{ type: 'thrown' }]);
    expect(game.hunt).toMatchObject({ cooldown: 1.6, noises: [{ flown: 0.4 / BALANCE.throwFlight }] });
    game.order({ x: -30, z: 0 }, 'throw');
    const [landing, ...others] = run(game, 1.6);
    expect(others).toEqual([]);
    expect(landing).toMatchObject({ type: 'noise', range: 5 });
    expect(landing.position.x).toBeCloseTo(10, 1);
    game.order({ x: -30, z: 0 }, 'throw');
    expect(game.orders.map(({ kind }) => kind)).toEqual(['walk', 'throw', 'throw']);
  });

  it('is no order in a classic level', () => {
    const game = newGame();
    game.order({ x: 5, z: 5 }, 'throw');
    expect([game.status, game.orders, game.hunt]).toEqual(['waiting', [], undefined]);
  });

  it('brings the calm within earshot to look, unharmed, and raises no alarm', () => {
    const game = begunHunt([[[-9, -22]], [[9, -22]], [[0, 30]]], { ...UNAWARE, alarmRange: 100 });
    game.order({ x: 0, z: -18 }, 'throw');
    const events = run(game, 6);
    expect(conducts(game)).toEqual(['investigate', 'investigate', 'patrol']);
    for (const { eye } of game.hunt.watchers.slice(0, 2)) expect(groundDistance(eye, { x: 0, z: -18 })).toBeLessThan(7);
    expect(ofType([...events, ...run(game, 10)], 'signal')).toEqual([]);
    expect(conducts(game)).toEqual(['patrol', 'patrol', 'patrol']);
    expect(energies(game)).toEqual([FULL, FULL, FULL]);
  });

  it('is taken for the player by a hunter who has lost it, but not by one who sees it', () => {
    const game = begunHunt(SENTRY, { noticeTime: 0, throwCooldown: 1, throwRange: 80 });
    const noise = { x: 8, z: -8 };
    const fromNoise = () => groundDistance(game.hunt.watchers[0].belief, noise);
    game.order(noise, 'throw');
    run(game, 1.1);
    expect(fromNoise()).toBeGreaterThan(10);
    moveTo(game.player, -30, 30);
    game.order(game.player.walker.position);
    game.order(noise, 'throw');
    run(game, 1.1);
    expect(fromNoise()).toBeCloseTo(0);
    expect(game.hunt.watchers).toMatchObject([{ conduct: 'track', heedless: true }]);
  });
});

const FIRST_HUNT = BUILT_IN_LEVELS.find(({ mode }) => mode === 'hunt');

it('the bot can win the first hunt, by two orders a second at most', () => {
  const wins = (seed) => {
    const game = newGame(FIRST_HUNT, { seed });
    const { outcome } = playOut(game, { seconds: 120 });
    expect(game.orders.length).toBeLessThanOrEqual(2 * game.seconds + 1);
    return outcome === 'won';
  };
  expect([1, 2, 3].some(wins)).toBe(true);
});

it('a replay of a hunt carries its settings and throws, and ends the same', () => {
  const game = newGame(FIRST_HUNT);
  game.order({ x: 0, z: -20 }, 'throw');
  playOut(game, { seconds: 20 });
  const text = writeReplay(recordReplay(game));
  expect(JSON.parse(text).level.hunt).toEqual(game.hunt.settings);
  const playback = new Playback(engine, readReplay(text));
  while (!playback.finished) playback.step();
  expect([playback.divergedAt, playback.game.hash()]).toEqual([undefined, game.hash()]);
  playback.dispose();
});

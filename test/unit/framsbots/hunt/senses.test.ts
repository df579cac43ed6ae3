import { describe, expect, it } from 'vitest';
import { BALANCE } from '../../../../src/framsbots/balance.js';
import { groundDistance } from '../../../../src/framsbots/spots.js';
import { moveTo, ofType, run, until } from '../games.js';
import { begunHunt, conducts, SENTRY, untilConduct, WALL } from './hunts.js';

const BLIND = { sightRange: 0 };

describe('sight', () => {
  it('fills a meter, raises a suspicion, and then spots a player in the open', () => {
    const game = begunHunt(SENTRY, { noticeTime: 1 });
    expect(run(game, 0.2)).toEqual([]);
    expect(game.hunt.watchers[0].awareness).toBeGreaterThan(0);
    expect(run(game, 3, until('spotted')).map(({ type }) => type)).toEqual(['suspicious', 'spotted']);
    expect(game.seconds).toBeGreaterThanOrEqual(1);
    expect(game.hunt.watchers[0]).toMatchObject({ conduct: 'chase', awareness: 1 });
  });

  const rise = (cells) => `m 13 13 ${'5'.repeat(5 * 13)}${cells}${'5'.repeat(7 * 13)}`;
  it.each([
    ['behind a block', {}, WALL],
    ['behind a ramp', {}, { ...WALL, map: rise('555559--55555') }],
    ['behind a hill', {}, { size: 70, terrain: 'heights', map: rise('7'.repeat(13)) }],
    ['out of range', { sightRange: 10 }, {}],
  ])('does not react to a silent player %s', (_, settings, level) => {
    const game = begunHunt(SENTRY, settings, level);
    expect(run(game, 4)).toEqual([]);
    expect(game.hunt.watchers[0]).toMatchObject({ conduct: 'patrol', awareness: 0, belief: undefined });
  });

  it('does not react to a silent player close behind', () => {
    const game = begunHunt(SENTRY);
    moveTo(game.player, 0, -17);
    game.order(game.player.walker.position);
    expect(run(game, 4)).toEqual([]);
  });

  it.each([
    ['freeze', 'patrol'],
    ['kill', 'chase'],
  ])('is blocked by a dead enemy only if it stays: %s', (dead, conduct) => {
    const game = begunHunt([...SENTRY, [[0, -6]]], {}, { dead });
    game.enemies[1].walker.energy = 0;
    run(game, 3);
    expect(conducts(game)).toEqual([conduct]);
    expect(game.hunt.covers).toHaveLength(dead === 'freeze' ? 1 : 0);
  });

  it('follows the walk, without jerks', () => {
    const route = [
      [-20, -25],
      [-10, -25],
      [-10, 25],
    ];
    const game = begunHunt([route], { ...BLIND, patrolPause: 0 });
    let { look } = game.hunt.watchers[0];
    expect(look).toEqual({ x: 1, z: 0 });
    run(game, 12, () => {
      const next = game.hunt.watchers[0].look;
      expect(groundDistance(look, next)).toBeLessThan(0.05);
      look = next;
      return false;
    });
    expect(look.z).toBeGreaterThan(0.8);
  });
});

describe('hearing and touch', () => {
  it.each([
    ['near', 14, {}, 'suspicious'],
    ['far off', 6, {}, 'patrol'],
    ['near, but behind a wall', 14, WALL, 'patrol'],
  ])('of footsteps %s', (_, hearingRange, level, conduct) => {
    const game = begunHunt(SENTRY, { ...BLIND, hearingRange }, level);
    expect(run(game, 1)).toEqual([]);
    expect(game.hunt.footstepRange).toBe(0);
    game.order({ x: 20, z: 0 });
    run(game, 0.6);
    expect(game.hunt.footstepRange).toBe(hearingRange);
    expect(conducts(game)).toEqual([conduct]);
  });

  it('turns an enemy toward a sound out of view, to stare, and then to go and look', () => {
    const game = begunHunt(SENTRY, { ...BLIND, hearingRange: 14 });
    moveTo(game.player, 12, -14);
    game.order({ x: 12, z: -30 });
    run(game, 0.1);
    game.order(game.player.walker.position);
    const { walker } = game.enemies[0];
    run(game, 8, () => walker.resting);
    expect(conducts(game)).toEqual(['suspicious']);
    expect(game.hunt.watchers[0].look.x).toBeGreaterThan(0.6);
    run(game, 2);
    expect(conducts(game)).toEqual(['investigate']);
  });

  it('tells a blind and deaf enemy of a touch', () => {
    const game = begunHunt([[[0, -5]]], { ...BLIND, hearingRange: 0 });
    game.order({ x: 0, z: -20 });
    expect(ofType(run(game, 4, untilConduct(game, 'track')), 'hit')).toHaveLength(1);
    expect(groundDistance(game.hunt.watchers[0].belief, game.player.walker.position)).toBeLessThan(0.5);
  });
});

describe('an enemy that loses the player', () => {
  it('goes to the last known place and not the true one, searches there, and goes back to its post', () => {
    const game = begunHunt(SENTRY, { searchTime: 3 });
    const { position } = game.enemies[0].walker;
    run(game, 4, until('spotted'));
    const lastKnown = { ...game.player.walker.position };
    moveTo(game.player, 35, -35);
    game.order(game.player.walker.position);

    expect(ofType(run(game, 1), 'lost-sight')).toHaveLength(1);
    expect(conducts(game)).toEqual(['track']);
    run(game, 15, untilConduct(game, 'search'));
    expect(groundDistance(game.hunt.watchers[0].belief, lastKnown)).toBeLessThan(0.2);
    expect(groundDistance(position, lastKnown)).toBeLessThan(2.2);

    expect(ofType(run(game, BALANCE.sniffTime + 3.3), 'gave-up')).toHaveLength(1);
    run(game, 20, () => game.enemies[0].walker.resting && groundDistance(position, lastKnown) > 8);
    expect(game.hunt.watchers[0]).toMatchObject({ conduct: 'patrol', belief: undefined });
    expect(groundDistance(position, { x: 0, z: -12 })).toBeLessThan(3);
  });
});

describe('an alarm', () => {
  // Only the first sees the player, and each can reach only its neighbours.
  const line = [12, 22, 32, 42, 52].map((away) => [[0, -away]]);
  const alerted = (routes, settings) => {
    const game = begunHunt(routes, { sightRange: 13, noticeTime: 0, alarmInterval: 0.2, ...settings }, { size: 120 });
    run(game, 0.1);
    expect(game.hunt.signals).toHaveLength(settings.alarmSignals === 0 ? 0 : 1);
    moveTo(game.player, 50, 50);
    game.order(game.player.walker.position);
    run(game, 4);
    const told = game.hunt.watchers.filter(({ conduct }) => conduct !== 'patrol');
    for (const { belief } of told) expect(groundDistance(belief, { x: 0, z: 0 })).toBeLessThan(1);
    return told.map(({ actor }) => actor);
  };

  it.each([
    [1, [1, 2]],
    [2, [1, 2, 3]],
    [3, [1, 2, 3, 4]],
  ])('stops after %i hops, and carries the old sighting', (alarmHops, actors) => {
    expect(alerted(line, { alarmHops, alarmRange: 14 })).toEqual(actors);
  });

  it.each([0, 1, 3])('stops after %i signals', (alarmSignals) => {
    expect(alerted(line, { alarmSignals, alarmHops: 1, alarmRange: 60, signalSpeed: 40 })).toHaveLength(
      1 + alarmSignals,
    );
  });
});

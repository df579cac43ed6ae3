import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Battle } from '../../../../app/arena/sim/battle.js';
import { LAYERS } from '../../../../app/arena/sim/field.js';
import { along, distance, spot } from '../../../../app/arena/sim/ground.js';
import { MEADOW } from '../../../../app/arena/sim/meadow.js';
import { GUNNER, WAVES } from '../../../../app/arena/sim/models.js';
import { PIN_TIME } from '../../../../app/arena/sim/senses.js';
import { battleOf, depthInCover, fighter, hasFired, play } from './battles.js';

const FAR_AWAY = spot(500, -500);
const post = [spot(0, 0)];

test('every tank of the last wave keeps going round its points', () => {
  const battle = new Battle({ waves: [WAVES.at(-1)] });
  battle.player.agent.configure({ team: 'enemies' });
  const unvisited = MEADOW.rounds.map((round) => [...round]);
  const isRoundDone = () => {
    for (const [i, { tank }] of battle.enemies.entries()) {
      unvisited[i] = unvisited[i].filter((point) => distance(point, tank.position) > 2.1);
    }
    return unvisited.flat().length === 0;
  };
  expect(play(battle, 70, isRoundDone)).toBe(true);
});

test('it grows suspicious of a player in front, and then attacks', () => {
  const battle = battleOf({ start: spot(0, 12), rounds: [post] });
  const [enemy] = battle.enemies;
  const states = new Set([enemy.order.state]);
  play(battle, 4, () => void states.add(enemy.order.state));
  expect([...states].filter((state) => state !== 'advance')).toEqual(['patrol', 'wonder', 'fire']);
  expect(battle.player.armour).toBeLessThan(1000);
});

test.each([
  ['behind it', { start: spot(0, -8) }],
  ['out of range', { start: spot(0, GUNNER.sight.range + 1) }],
  ['behind a wall', { start: spot(0, 10), walls: [{ x: 0, z: 5, width: 6, depth: 2 }] }],
  ['in a hedge', { start: spot(0, 10), hedges: [spot(0, 10)] }],
])('it misses a player %s', (_, scene) => {
  const battle = battleOf({ ...scene, rounds: [post] });
  expect(play(battle, 8, () => battle.enemies[0].order.state !== 'patrol')).toBe(false);
});

test('shot from behind, it takes double damage, turns and fires back', () => {
  const battle = battleOf({ start: spot(0, -13), rounds: [post] });
  const { tank } = battle.enemies[0];
  const shoot = () => ({ aim: spot(0, 0), fire: true });
  play(battle, 1, () => hasFired(battle, battle.player), shoot);
  expect(play(battle, 1, () => tank.agent.target)).toBe(true);
  expect(tank.armour).toBe(GUNNER.armour - 2);
  expect(tank.agent.recall(battle.player.agent).source).toBe('hit');
  expect(play(battle, 4, () => hasFired(battle, tank))).toBe(true);
  expect(tank.agent.forward.z).toBeLessThan(-0.9);
});

test('it finds a player who fires from a hedge', () => {
  const battle = battleOf({ start: spot(0, 14), hedges: [spot(0, 14)], rounds: [post] });
  battle.world.hit({ victim: battle.enemies[0].tank.agent, attacker: battle.player.agent });
  expect(play(battle, 8, () => battle.player.armour < 1000)).toBe(true);
});

test('it drives round cover to whoever hit it, from anywhere on the meadow', () => {
  const metres = fc.integer({ min: -26, max: 26 });
  const place = fc
    .tuple(metres, metres)
    .map(([x, z]) => spot(x, z))
    .filter((point) => depthInCover(MEADOW, point) < 0);
  fc.assert(
    fc.property(place, place, (start, from) => {
      fc.pre(distance(start, from) > 3 && distance(start, from) < 35);
      const battle = new Battle({ field: { ...MEADOW, start, rounds: [[from]] }, waves: [[GUNNER]] });
      battle.world.hit({ victim: battle.enemies[0].tank.agent, attacker: battle.player.agent });
      expect(play(battle, 14, () => battle.player.armour < battle.player.model.armour)).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test('it holds its fire while an ally is in the way, and steps aside', () => {
  const battle = battleOf({ start: spot(0, 8.5), rounds: [post, [spot(0, 4)]] });
  const { tank } = battle.enemies[0];
  expect(play(battle, 6, () => hasFired(battle, tank))).toBe(true);
  expect(Math.abs(tank.position.x)).toBeGreaterThan(1);
});

test('in a whole battle, no enemy fires into a wall, nor anywhere but where the player was last sensed', () => {
  const battle = new Battle();
  const { player, world, squad } = battle;
  player.armour = 1000;
  let [shots, lastKnown] = [0, { time: -1 }];
  const marks = [];
  squad.on('attacked', ({ at }) => marks.push(at));
  const checkShots = () => {
    for (const { tank } of battle.enemies) {
      const memory = tank.agent.recall(player.agent);
      if (memory?.time > lastKnown.time) lastKnown = memory;
      // A glimpse counts too, though it has not yet filled the meter.
      const glimpse = tank.agent.suspicion?.position;
      if (glimpse && distance(glimpse, player.position) === 0) lastKnown = { time: world.time, position: glimpse };
    }
    for (const at of marks.splice(0)) expect(distance(at, lastKnown.position)).toBeLessThan(0.2);
    for (const { gunner, origin, position, direction } of battle.shells) {
      if (gunner === player || !hasFired(battle, gunner) || distance(origin, position) > 1) continue;
      shots++;
      const end = along(origin, direction, distance(origin, lastKnown.position) - 0.5);
      expect(world.raycast(origin, end, { layers: LAYERS.walls })).toBeUndefined();
    }
    return battle.status !== 'playing';
  };
  play(battle, 70, checkShots, fighter(battle, true));
  expect(shots).toBeGreaterThan(10);
});

test('three tanks flank a player who stands still, and each shell is announced', () => {
  const battle = battleOf({ start: spot(0, 12), rounds: [post, [spot(-4, 0)], [spot(4, 0)]] });
  const [bearings, warned] = [[], new Set()];
  battle.squad.on('aimed', ({ agent }) => warned.add(agent.data));
  play(battle, 12, () => {
    for (const { tank } of battle.enemies.filter(({ tank }) => hasFired(battle, tank))) {
      expect(warned.delete(tank)).toBe(true);
      bearings.push(Math.atan2(tank.position.x, 12 - tank.position.z));
    }
  });
  expect(Math.max(...bearings) - Math.min(...bearings)).toBeGreaterThan(Math.PI / 3);
});

test('a tank that is nearly destroyed falls back', () => {
  const battle = battleOf({ start: spot(0, 10), rounds: [post] });
  const [enemy] = battle.enemies;
  const shoot = () => ({ fire: true });
  expect(play(battle, 6, () => enemy.order?.state === 'fall-back', shoot)).toBe(true);
  expect(enemy.tank.armour).toBe(1);
});

test('it signals an ally, who searches by the report and not by where the player is', () => {
  const allyAfterVanishing = (hideout) => {
    const battle = battleOf({ start: spot(0, 10), rounds: [post, [spot(-25, 0)]] });
    const { world, player } = battle;
    const ally = battle.enemies[1];
    expect(play(battle, 3, () => world.signals.length > 0)).toBe(true);
    player.agent.teleport(hideout);
    expect(ally.order.state).toBe('patrol');
    expect(play(battle, 3, () => ally.order.state === 'search')).toBe(true);
    expect(ally.tank.agent.recall(player.agent)).toMatchObject({ source: 'signal', position: spot(0, 10) });
    play(battle, 2.5);
    return ally.tank.position;
  };
  const position = allyAfterVanishing(FAR_AWAY);
  expect(distance(position, spot(0, 10))).toBeLessThan(24);
  expect(allyAfterVanishing(spot(-500, 500))).toEqual(position);
});

test('it searches for a player that it has lost, gives up, and goes back to its post', () => {
  const battle = battleOf({ start: spot(0, 12), rounds: [post] });
  const [enemy] = battle.enemies;
  play(battle, 3, () => enemy.tank.agent.target);
  battle.player.agent.teleport(FAR_AWAY);
  const lostAt = battle.world.time;
  expect(play(battle, PIN_TIME + 1, () => enemy.order.state === 'search')).toBe(true);
  expect(play(battle, 15, () => enemy.order.state === 'give-up')).toBe(true);
  // It starts its search before the time for pinning is up, if it has looked and found nothing.
  expect(battle.world.time - lostAt).toBeGreaterThan(13 - PIN_TIME);
  expect(battle.world.time - lostAt).toBeLessThan(13.5);
  expect(distance(enemy.tank.position, post[0])).toBeGreaterThan(8);
  expect(play(battle, 20, () => enemy.order.state === 'patrol')).toBe(true);
  expect(distance(enemy.tank.position, post[0])).toBeLessThan(2.1);
});

test('a shell that lands on a wall lures it, without giving the player away', () => {
  const battle = battleOf({ start: spot(-9, -25), walls: [{ x: -9, z: 0, width: 2, depth: 2 }], rounds: [post] });
  const [enemy] = battle.enemies;
  battle.player.agent.teleport(battle.player.position, { x: 0, y: 0, z: 1 });
  battle.player.fire();
  play(battle, 3);
  expect(enemy.order.state).toBe('investigate');
  expect(enemy.tank.agent.forward.x).toBeLessThan(-0.9);
  expect(enemy.tank.agent.target).toBeUndefined();
  expect(play(battle, 12, () => enemy.order.state === 'patrol')).toBe(true);
});

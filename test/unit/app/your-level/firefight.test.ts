import { distance } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { DEFAULT_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { reportOf, resultOf } from '../../../../app/your-level/report.js';
import { Firefight, GRENADE } from '../../../../app/your-level/sim/firefight.js';
import { FlankWatch } from '../../../../app/your-level/sim/flank-watch.js';
import { DEFAULT_RULES } from '../../../../app/your-level/sim/setup.js';
import { glbOf, yard } from './files.js';

const level = await buildLevel({ file: new File([glbOf(yard())], 'yard.glb'), settings: DEFAULT_SETTINGS }, () => {});
const ground = (x, z) => ({ x, y: 0.2, z });

/** The player stands in the north-west corner, and soldiers face it from these places. */
function begin(places, rules = {}) {
  const guards = places.map((position) => ({ position, forward: { x: -1, y: 0, z: 0 }, patrol: [] }));
  return new Firefight({ ...level, start: ground(2, 2), guards }, { ...DEFAULT_RULES, mode: 'firefight', ...rules });
}

function play(fight, seconds, isDone = () => false, orders = {}) {
  for (const end = fight.world.time + seconds; fight.world.time < end && !fight.outcome && !isDone(); )
    fight.step(orders);
  return Boolean(isDone());
}

describe('a firefight', () => {
  it('is lost by a player who stands still, who is warned before the first shot', () => {
    const fight = begin([ground(14, 2), ground(15, 1.2)]);
    expect(play(fight, 10, () => fight.guards.some(({ order }) => order.aimAt))).toBe(true);
    expect(fight.bullets).toEqual([]);
    fight.thief.health = 20;
    play(fight, 20);
    expect(resultOf(reportOf(fight), fight.outcome).title).toMatch(/^(Ash|Birch) got you$/);
    const recording = fight.recorder.read();
    expect(recording.at(recording.end).isExact).toBe(true);
  });

  it('is won by shooting, and the fallen stay in the report', () => {
    const fight = begin([ground(8, 2)], { canLose: false });
    fight.guards[0].health = 20;
    play(fight, 20, undefined, { fire: 'nearest' });
    expect(fight.outcome).toEqual({ won: true });
    expect(reportOf(fight)).toMatchObject({ health: 100, guards: [{ name: 'Ash', state: 'down' }] });
    expect(fight.roster[0].feet.y).toBeCloseTo(0.2);
  });

  it('has biters, who fire no shot', () => {
    const fight = begin([ground(6, 2)], { biters: 1 });
    expect(play(fight, 10, () => fight.thief.health < 100)).toBe(true);
    expect(fight.events.map(({ type }) => type)).not.toContain('volley');
    expect(distance(fight.guards[0].feet, fight.thief.feet)).toBeLessThan(1.6);
  });

  it('stops bullets at walls', () => {
    const fight = begin([ground(3.5, 9)]);
    fight.thief.agent.teleport({ x: 6, y: 1.1, z: 7 });
    fight.guards[0].agent.teleport({ x: 6, y: 1.1, z: 8.7 });
    play(fight, 0.2, undefined, { fire: { x: 6, y: 1.4, z: 8.7 } });
    expect(fight.events.map(({ type }) => type)).toContain('shot');
    expect([fight.bullets, fight.guards[0].health]).toEqual([[], 100]);
  });

  it('tells the squad of a wound, so that the soldier falls back', () => {
    const fight = begin([ground(10, 2)], { canLose: false });
    const [soldier] = fight.guards;
    soldier.health = 60;
    expect(play(fight, 10, () => soldier.health < 50, { fire: 'nearest' })).toBe(true);
    expect(play(fight, 2, () => soldier.order.state === 'fall-back')).toBe(true);
  });

  it('tells the squad of a grenade, so that the soldier is clear when it bursts', () => {
    const fight = begin([ground(11, 2)], { canLose: false });
    const [soldier] = fight.guards;
    fight.throwGrenade();
    expect(play(fight, 1.5, () => soldier.order.state === 'scatter')).toBe(true);
    const { position } = fight.grenade;
    play(fight, GRENADE.fuse + 0.1, () => !fight.grenade);
    expect(distance(soldier.feet, position)).toBeGreaterThan(GRENADE.radius);
    expect([soldier.health, fight.grenadesLeft]).toEqual([100, 2]);
  });

  it('throws no grenade of its own choosing that would hurt the player', () => {
    const fight = begin([ground(4, 2)]);
    fight.throwGrenade();
    expect(reportOf(fight)).toMatchObject({ grenadesLeft: 3, canThrow: false });
  });

  it('lets a grenade at your own feet end it', () => {
    const fight = begin([ground(22, 14)]);
    fight.thief.health = 50;
    fight.throwGrenade(fight.thief.feet);
    play(fight, 3);
    expect(resultOf(reportOf(fight), fight.outcome)).toEqual({
      title: 'Your own grenade got you',
      text: 'They never flanked you.',
    });
  });
});

describe('a flank', () => {
  const soldier = (name, x, z) => ({ name, feet: ground(x, z), agent: { id: 1 } });
  const [ash, spot] = [soldier('Ash', 10, 0), ground(0, 0)];

  it.each([
    ['from the side', soldier('Elm', 0, 9), spot, 2, true],
    ['from much the same way', soldier('Elm', 9, 9), spot, 2, false],
    ['long after the other fired', soldier('Elm', 0, 9), spot, 7, false],
    ['on a player who has moved on', soldier('Elm', 0, 9), ground(0, 4), 2, false],
  ])('is or is not a hit %s', (_, other, now, time, isFlank) => {
    const watch = new FlankWatch();
    watch.noteAttack(ash, spot, 0);
    expect([watch.noteHit(other, now, time), watch.noteHit(other, now, time + 0.3)]).toEqual([isFlank, false]);
  });

  it('is told in the result', () => {
    const watch = new FlankWatch();
    watch.noteAttack(ash, spot, 11);
    watch.noteHit(soldier('Elm', 0, 9), spot, 12);
    expect(resultOf({ mode: 'firefight', flanks: watch.all }, { won: true }).text).toBe(
      'You were flanked at 12 s: Ash kept you busy, and Elm hit you from 90° round.',
    );
  });
});

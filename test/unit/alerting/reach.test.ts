import { describe, expect, it } from 'vitest';
import { at, BEHIND, stage } from '../world/stage.js';

/** A guard that sees a thief, and an ally 10 m to its side beyond a wall. */
function post(communicator) {
  const scene = stage({ communicator });
  const ally = scene.world.add({ team: 'guards', position: at(10, 0, 0) });
  const wall = scene.world.obstacles.addBox({ center: at(5, 0, 0), size: at(1, 4, 4), layers: 2 });
  return { ...scene, ally, wall, why: () => scene.guard.explain(ally).alert };
}

describe('an ally', () => {
  it.each([
    ['knows', {}],
    ['knows', { layers: 1 }],
    ['knows', { filter: (agent, ally) => agent.id < ally.id }],
    ['blocked', { layers: 2 }],
    ['filtered', { filter: () => false }],
    ['switched-off', { enabled: false }],
    ['out-of-range', { range: 9 }],
    ['too-slow', { signalSpeed: 1 }],
    ['too-slow', { signalSpeed: Infinity, signalLifetime: 0 }],
    ['too-many-hops', { maxHops: 0 }],
    ['silent', { maxSignals: 0 }],
  ])('is explained as %s, with %j', (reason, communicator) => {
    const { thief, ally, run, why } = post(communicator);
    run(6);
    expect([why().reason, ally.target === thief]).toEqual([reason, reason === 'knows']);
  });

  it('is told once the wall has gone', () => {
    const { thief, ally, wall, run } = post({ layers: 2 });
    run(1);
    wall.update({ passes: 0.5 });
    run(2);
    expect(ally.target).toBe(thief);
  });

  it('is explained at each stage of an alarm', () => {
    const { guard, thief, ally, run, why } = post({ toldSpan: 3, interval: 5 });
    const reasonAfter = (seconds) => {
      run(seconds);
      return why().reason;
    };
    expect([0, 0.2, 1].map(reasonAfter)).toEqual(['no-target', 'in-flight', 'knows']);
    thief.place(BEHIND);
    ally.forget(thief);
    expect([0.1, 2].map(reasonAfter)).toEqual(['already-told', 'waiting']);
    expect(guard.explain(thief).alert).toBeUndefined();
  });

  it('whom no signal can reach in its lifetime gets the figures', () => {
    const { run, why } = post({ signalSpeed: 1.5 });
    run(0.1);
    expect(why().text).toBe(
      'A signal would end on the way: the ally is 10 m away, and a signalSpeed of 1.5 m/s for a signalLifetime of 5 s reaches 8.5 m.',
    );
  });
});

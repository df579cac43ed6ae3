// What a game gets when it sets nothing.
import { captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from '../world/stage.js';

const FRAME = 1 / 60;

function listening(more = {}) {
  const scene = stage({ sight: null, hearing: {}, communicator: {}, ...more }, { position: BEHIND });
  const { world, thief } = scene;
  const ally = world.add({ team: 'guards', position: at(3, 0, 0) });
  const hear = (volume, sound = {}) => {
    world.sound({ position: at(0, 0, 20 * (1 - volume)), maker: thief, ...sound });
    world.step(FRAME);
  };
  return { ...scene, ally, hear };
}

describe('a sound with a maker', () => {
  it.each([0, 0.001, 0.05, 0.19])('of volume %d is a suspicion, and alerts nobody', (volume) => {
    const { guard, thief, ally, log, run, hear } = listening();
    hear(volume);
    run(1);
    expect(guard.suspicion).toMatchObject({ target: thief, position: at(0, 0, 20 * (1 - volume)) });
    run(4);
    expect([guard.known, ally.known]).toEqual([[], []]);
    expect(log.map(({ name }) => name).sort()).toEqual(['calmed', 'heard', 'suspicious']);
  });

  it.each([0.2, 0.95])('of volume %d gives a target at once', (volume) => {
    const { guard, thief, hear } = listening();
    hear(volume);
    expect([guard.target, guard.suspicion]).toEqual([thief, undefined]);
  });

  it('gives a target when faint ones add up, and then each is news of that target', () => {
    const { guard, thief, run, hear } = listening();
    for (let i = 0; i < 3; i++) hear(0.08);
    expect(guard.target).toBe(thief);
    run(6);
    hear(0.05);
    expect(guard.recall(thief).position).toEqual(at(0, 0, 19));
  });

  it('is explained as faint', () => {
    const { guard, thief } = listening();
    thief.place(at(0, 0, 19));
    expect(guard.explain(thief).hearing.text).toBe(
      'Faint: heard at 5%, which is a suspicion. It takes 20% to be sure.',
    );
  });
});

describe('a noise', () => {
  it('stays a shot through the steps that follow, until it has faded', () => {
    const { guard, run, hear } = listening();
    hear(0.95, { tag: 'shot' });
    const tags = [0, 2, 0.5].map((wait) => {
      run(wait);
      hear(0.25, { tag: 'step' });
      return guard.noise.tag;
    });
    expect(tags).toEqual(['shot', 'shot', 'step']);
  });

  it('follows the steps of someone who walks away', () => {
    const { guard, run, hear } = listening();
    for (let volume = 0.9; volume > 0.3; volume -= 0.04) {
      hear(volume);
      expect(guard.noise.volume).toBeCloseTo(volume);
      run(0.5);
    }
  });

  it('goes by rank before loudness', () => {
    const { guard, hear } = listening();
    hear(0.95, { tag: 'shot' });
    hear(0.1, { tag: 'scream', rank: 1 });
    expect(guard.noise.tag).toBe('scream');
  });
});

describe('proximity', () => {
  const feeling = (position, guard = {}, thief = {}) =>
    stage({ sight: null, proximity: {}, ...guard }, { position, ...thief });

  it.each([
    ['wall', at(0, 0, 1.4), { center: at(0, 0, 0.7), size: at(9, 9, 0.1) }],
    ['ceiling', at(0, 1.4, 0), { center: at(0, 0.7, 0), size: at(9, 0.1, 9) }],
  ])('does not feel through a %s', (_, position, box) => {
    const { world, guard, thief, run } = feeling(position, {}, { body: { radius: 0.3, height: 1 } });
    const obstacle = world.obstacles.addBox(box);
    run(0.1);
    expect([guard.nearby, guard.target, guard.explain(thief).sensors[0].reason]).toEqual([[], undefined, 'blocked']);
    world.obstacles.remove(obstacle);
    run(0.1);
    expect(guard.nearby).toEqual([thief]);
  });

  it("feels past someone's body", () => {
    const { world, guard, thief, run } = feeling(at(0, 0, 1.8));
    world.add({ team: 'guards', position: at(0, 0, 0.9), body: { radius: 0.4 } });
    run(0.1);
    expect(guard.nearby).toEqual([thief]);
  });

  it('feels over a kerb, when positions are at the feet', () => {
    const { world, guard, thief, run } = feeling(at(0, 0, 1.4), {}, { body: { points: [at(0, 1, 0)] } });
    world.obstacles.addBox({ center: at(0, 0, 0.7), size: at(9, 0.4, 0.1) });
    run(0.1);
    expect(guard.nearby).toEqual([thief]);
  });

  it('leaves alerts as a radio', () => {
    const { world, thief, run } = feeling(at(0, 0, -1), { communicator: {} });
    const ally = world.add({ team: 'guards', position: at(0, 0, 5) });
    world.obstacles.addBox(wallAt(2));
    run(1);
    expect(ally.target).toBe(thief);
  });
});

describe('a target that is hidden', () => {
  function hidden() {
    const scene = stage();
    const { world, thief } = scene;
    const rival = world.add({ team: 'thieves', position: at(2, 0, 5.5) });
    world.step(FRAME);
    thief.teleport(BEHIND);
    world.step(FRAME);
    return { ...scene, rival };
  }

  it('for one frame stays the target, though it is not seen', () => {
    const { world, guard, thief, log, run } = hidden();
    expect([guard.target, guard.sees(thief)]).toEqual([thief, false]);
    thief.teleport(at(0, 0, 5));
    world.step(FRAME);
    run(2);
    expect(log.of('targetChanged')).toHaveLength(1);
  });

  it('stays so when it is heard meanwhile, and when an ally signals another foe', () => {
    const { world, guard, thief, log, run } = stage({ hearing: {} });
    const ally = world.add({ team: 'guards', position: at(1, 0, 0), communicator: {} });
    const other = world.add({ team: 'thieves', position: BEHIND });
    run(0.1);
    thief.teleport(at(0, 0, -5));
    world.sound({ position: thief.position, maker: thief });
    ally.target = other;
    run(0.4);
    expect([guard.target, log.of('signalReceived').length]).toEqual([thief, 1]);
  });

  it('gives way at once to a foe who is much nearer', () => {
    const { world, guard, rival } = hidden();
    rival.teleport(at(0, 0, 1));
    world.step(FRAME);
    expect(guard.target).toBe(rival);
  });

  it('gives way after its grace, at the same step in a loaded world and in a restored one', () => {
    const { world, guard, rival } = hidden();
    const stepsToTurn = (some) => {
      let steps = 0;
      for (; some.get(guard.id).target.id !== rival.id && steps < 99; steps++) some.step(FRAME);
      return steps;
    };
    const [loaded, frame] = [loadWorld(saveWorld(world)), captureWorld(world)];
    const first = stepsToTurn(world);
    restoreWorld(world, frame);
    expect([first, stepsToTurn(loaded), stepsToTurn(world)]).toEqual([42, 42, 42]);
  });

  it('gives way after its grace to fresher news, with nobody in sight', () => {
    const { world, guard, thief, run } = stage();
    const sniper = world.add({ team: 'thieves', position: BEHIND });
    run(0.1);
    thief.teleport(BEHIND);
    run(0.5);
    world.hit({ victim: guard, attacker: sniper });
    expect(guard.target).toBe(thief);
    run(0.5);
    expect(guard.target).toBe(sniper);
  });
});

describe('a body with a size and no points', () => {
  it.each([{ radius: 0.3, height: 1.8 }, { height: 1.8 }, { radius: 0.9 }])('shows over a low wall, as %j', (body) => {
    const { world, seesAt } = stage({ position: at(0, 0.9, 0) }, { position: at(0, 0.9, 10), body });
    const wall = world.obstacles.addBox({ center: at(0, 0.55, 8), size: at(20, 1.1, 0.2) });
    expect(seesAt()).toBe(true);
    wall.update({ size: at(20, 2.6, 0.2) });
    expect(seesAt()).toBe(false);
  });

  it('shows with its centre out of view, whichever way it faces', () => {
    const { thief, seesAt } = stage({}, { body: { radius: 4, height: 8 } });
    // The centre is 3 m outside the edge of the view.
    const angle = (55 * Math.PI) / 180 + Math.asin(3 / 15);
    for (let turn = 0; turn < 6.3; turn += 0.1) {
      thief.place(at(15 * Math.sin(angle), 0, 15 * Math.cos(angle)), at(Math.sin(turn), 0, Math.cos(turn)));
      expect(seesAt()).toBe(true);
    }
  });

  it('does not show through a thin wall that it leans on', () => {
    const { world, seesAt } = stage({}, { position: at(0, 0, 5.3), body: { radius: 0.3, height: 1.8 } });
    world.obstacles.addBox({ center: at(0, 0, 5), size: at(9, 9, 0.01) });
    expect(seesAt()).toBe(false);
  });

  it('shows round a corner in 2D, and never over a wall', () => {
    const world = new World2D();
    const guard = world.add({ team: 'guards', position: { x: 0, y: 0 }, sight: {} });
    const giant = world.add({ team: 'giants', position: { x: 15, y: 0 }, body: { radius: 4 } });
    const wall = world.obstacles.addRectangle({ center: { x: 10, y: 0 }, size: { x: 0.2, y: 2 } });
    expect(guard.explain(giant).seen).toBe(true);
    wall.update({ size: { x: 0.2, y: 20 } });
    expect(guard.explain(giant).seen).toBe(false);
  });
});

describe('awareness', () => {
  it('tunes the meter of an agent with hearing and no sight', () => {
    const { guard, thief, run, hear } = listening({ awareness: { calmTime: 10, suspiciousAt: 0.6 } });
    hear(0.01);
    run(1);
    expect(guard.awareness(thief)).toBeCloseTo(0.5);
    guard.configure({ awareness: { calmTime: 5 } });
    run(1);
    expect(guard.awareness(thief)).toBeCloseTo(0.3);
  });

  it('comes before the same settings under sight', () => {
    const { guard, run } = stage({ sight: { noticeTime: 1, suspiciousAt: 0.9 }, awareness: { suspiciousAt: 0.1 } });
    run(0.2);
    expect(guard.suspicion.awareness).toBeCloseTo(0.2);
  });
});

it('a world from a snapshot of version 2 keeps the defaults that it was saved with', () => {
  const world = new World();
  const { id } = world.add({ team: 'a', position: ORIGIN, hearing: {}, proximity: {}, body: { radius: 1 } });
  const old = { ...saveWorld(world), version: 2 };
  old.agents[0].settings = { team: 'a', hearing: {}, proximity: {}, body: { radius: 1 }, targeting: {} };
  const text = JSON.stringify(old);
  for (const loaded of [loadWorld(old), loadWorld(saveWorld(loadWorld(old)))]) {
    expect(loaded.get(id).settings).toMatchObject({
      body: { points: [ORIGIN] },
      hearing: { noticeVolume: 0, fadeTime: 0 },
      proximity: { layers: 0 },
      targeting: { graceTime: 0 },
    });
  }
  expect(JSON.stringify(old)).toBe(text);
});

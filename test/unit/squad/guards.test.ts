import { distance, Random } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { FAR_AWAY, heist, play, raiseAlarm } from '../tactics/heist.js';
import { above, at } from '../tactics/levels.js';

describe('a squad', () => {
  it('walks its rounds, and keeps its posts', () => {
    const scene = heist();
    scene.squad.add(scene.guards[1], { patrol: [at(4, 8), at(9, 8)] });
    const orders = play(scene, 6);
    const goals = orders.filter((_, i) => i % 3 === 1).map(({ goal }) => goal.x);
    expect(goals.filter((x, i) => x !== goals[i - 1]).slice(0, 3)).toEqual([9, 4, 9]);
    expect(orders.at(-3)).toEqual({
      state: 'patrol',
      reason: 'keeps its post',
      goal: at(2.5, 2.5),
      lookAt: at(6.5, 2.5, 1),
      pace: 0,
    });
  });

  it('sends the nearest to look at a noise, and no further than that', () => {
    const scene = heist();
    scene.world.sound({ position: at(13, 7.2, 1), loudness: 0.5, maker: scene.thief });
    play(scene, 10);
    expect(scene.stories).toEqual([
      [],
      ['wonder: heard a noise', 'patrol: keeps its post'],
      ['wonder: heard a noise', 'investigate: heard a noise', 'return: found nothing', 'patrol: keeps its post'],
    ]);
  });

  it('stares at a glimpse before it is sure', () => {
    const scene = heist({}, { sight: { range: 10, noticeTime: 1 } });
    scene.thief.teleport(at(7, 2, 1));
    play(scene, 0.6);
    expect(scene.squad.orderFor(scene.guards[0])).toMatchObject({
      state: 'wonder',
      lookAt: at(7, 2, 1),
      reason: 'glimpsed something',
    });
    play(scene, 1);
    expect(scene.states()[0]).toBe('chase');
  });

  it('chases, cuts off, searches, gives up and goes back', () => {
    const scene = heist({ giveUpAfter: 1 });
    const posts = scene.guards.map(({ position }) => position);
    raiseAlarm(scene);
    const [chaser, , cutter] = scene.guards.map((guard) => scene.squad.orderFor(guard));
    expect(chaser).toMatchObject({ state: 'chase', goal: at(11, 2.5) });
    expect([cutter.state, cutter.goal.x > 13]).toEqual(['cut-off', true]);
    play(scene, 1);
    expect(scene.squad.chances().length).toBeGreaterThan(3);
    play(scene, 25);
    expect(scene.stories[0]).toEqual([
      'chase: sees the target',
      'search: lost sight of the target',
      'give-up: has searched long enough',
      'return: has searched long enough',
      'patrol: keeps its post',
    ]);
    for (const [i, guard] of scene.guards.entries()) expect(distance(guard.position, posts[i])).toBeLessThan(0.1);
  });

  it('calls only those in range', () => {
    const scene = heist({ callRange: 7 });
    raiseAlarm(scene);
    expect(scene.states().map((state) => state === 'patrol')).toEqual([false, false, true]);
  });

  it('brings in a member whom a slow signal reaches after the squad has newer news', () => {
    const scene = heist({ callRange: 0 }, { communicator: { range: 8, signalSpeed: 6, maxHops: 1 } });
    raiseAlarm(scene);
    expect(scene.states()).toEqual(['chase', 'patrol', 'patrol']);
    play(scene, 1.5);
    expect(scene.states()).toEqual(['search', 'search', 'patrol']);
  });

  it('chases a foe that it feels behind its back', () => {
    const scene = heist({}, { proximity: { range: 2 } });
    scene.thief.teleport(at(1.2, 2.5, 1));
    play(scene, 0.1);
    const order = { state: 'chase', reason: 'sensed the target', goal: at(expect.closeTo(2.1), expect.closeTo(2.5)) };
    expect(scene.squad.orderFor(scene.guards[0])).toMatchObject(order);
  });

  it('searches on being told or hit, and turns to a new noise', () => {
    const scene = heist();
    scene.world.hit({ victim: scene.guards[1], attacker: scene.thief, position: at(2, 5, 1) });
    play(scene, 1);
    expect(scene.stories.flat()).toEqual(['search: was called', 'search: was hit', 'search: was called']);
    scene.world.sound({ position: at(22, 2, 1), loudness: 3 });
    play(scene, 0.1);
    for (const { position } of scene.squad.chances()) expect(distance(position, at(22, 2))).toBeLessThan(2);
  });

  it('gives the same orders wherever an unsensed thief goes', () => {
    const ordersWith = (move) => {
      const scene = heist();
      // It is looked at by its centre alone, so `canSee` tells where it can hide.
      scene.thief.configure({ body: { points: [at(0, 0)] } });
      raiseAlarm(scene);
      return play(scene, 3, () => move(scene));
    };
    const random = new Random(1);
    let moves = 0;
    const sneak = ({ thief, floor, guards }) => {
      const places = floor.places().map((place) => above(place));
      const unseen = places.filter((place) => !guards.some((guard) => guard.canSee(place)));
      thief.teleport(unseen[random.index(unseen.length)]);
      moves++;
    };
    const still = ordersWith(({ thief }) => thief.teleport(FAR_AWAY));
    expect(ordersWith(sneak)).toEqual(still);
    expect([moves, still.at(-1).state]).toEqual([30, 'search']);
    expect(ordersWith(({ thief }) => thief.teleport(at(18, 5, 1)))).not.toEqual(still);
  });

  it('gives the same orders when the body of an unsensed thief stands in its view', () => {
    const ordersWith = (place) => {
      const scene = heist();
      raiseAlarm(scene);
      // What sight aims at is inside the wall, and the bulk blocks the hall.
      scene.thief.configure({ body: { radius: 1.4, points: [at(0, 3)] } });
      scene.thief.teleport(place);
      return play(scene, 1.5);
    };
    expect(ordersWith(at(11, 2.5, 1))).toEqual(ordersWith(FAR_AWAY));
  });

  it('gives only goals in reach, whatever the door does and wherever the thief shows', () => {
    const scene = heist({ giveUpAfter: 2 });
    const { world, floor, squad, guards, thief } = scene;
    const [random, places] = [new Random(3), floor.places()];
    squad.add(guards[2], { patrol: [at(22, 2), at(16, 8)] });
    for (let step = 0; step < 400; step++) {
      if (step % 7 === 0) floor.doors[0].open = random.next() < 0.4;
      if (step % 90 === 0)
        thief.teleport(above(random.next() < 0.5 ? at(21.5, 3.5) : places[random.index(places.length)]));
      if (step % 90 === 20) thief.teleport(FAR_AWAY);
      if (step % 130 === 70) world.sound({ position: at(22, -9 * random.index(2) + 2, 1), loudness: 3 });
      const from = guards.map(({ position }) => position);
      for (const [i, { goal }] of play(scene, 0.1).entries())
        expect(floor.distance(from[i], goal)).toBeLessThan(Infinity);
    }
  });

  it('goes on without a member or a target that is removed', () => {
    const scene = heist();
    raiseAlarm(scene);
    scene.world.remove(scene.guards[0]);
    scene.world.remove(scene.thief);
    play(scene, 2);
    expect(scene.states()).toEqual([undefined, 'search', 'search']);
  });

  it('stands down when its members are added again, whatever they remember', () => {
    const scene = heist();
    raiseAlarm(scene);
    play(scene, 1);
    for (const guard of scene.guards) {
      scene.squad.remove(guard);
      scene.squad.add(guard);
    }
    play(scene, 0.5);
    expect(scene.states()).toEqual(['patrol', 'patrol', 'patrol']);
  });

  it.each([0, 1])('is called off %d s after losing the foe, and hunts again on newer news', (seconds) => {
    const scene = heist();
    raiseAlarm(scene);
    play(scene, seconds);
    scene.squad.callOff();
    play(scene, 0.1);
    expect(scene.stories.map((story) => story.at(-1))).toEqual(Array(3).fill('give-up: was called off'));
    expect(scene.squad.chances()).toEqual([]);
    play(scene, 15);
    expect(scene.states()).toEqual(['patrol', 'patrol', 'patrol']);
    raiseAlarm(scene);
    expect(scene.states()[0]).toBe('chase');
  });

  it('is not called off a foe that it still sees', () => {
    const scene = heist();
    scene.thief.teleport(at(11, 2.5, 1));
    play(scene, 0.2);
    scene.squad.callOff();
    play(scene, 0.1);
    expect(scene.stories[0]).toEqual(['chase: sees the target']);
  });

  describe('that finds a thing changed', () => {
    const LOOKED = [
      'wonder: noticed something amiss',
      'investigate: noticed something amiss',
      'return: found nothing',
      'patrol: keeps its post',
    ];
    const addBody = ({ world }) => world.things.add({ position: at(9, 2.5, 1), state: 'dead', expected: null });

    it('looks into it once, and again when it changes again', () => {
      const scene = heist();
      const body = addBody(scene);
      const orders = play(scene, 12);
      expect(scene.stories).toEqual([LOOKED, [], []]);
      expect(orders.find(({ state }) => state === 'investigate').goal).toEqual(at(9, 2.5));
      scene.guards[1].teleport(at(5, 2.5, 1), at(1, 0));
      scene.squad.add(scene.guards[1]);
      play(scene, 1);
      expect([body.stateKnownTo(scene.guards[1]), scene.stories[1]]).toEqual(['dead', []]);
      body.state = 'robbed';
      play(scene, 2);
      expect(scene.states().slice(0, 2)).toEqual(['patrol', 'investigate']);
    });

    it('deals with a noise first', () => {
      const scene = heist({ lookAroundTime: 0.5 }, { memory: { span: 30 } });
      addBody(scene);
      scene.world.sound({ position: at(2.5, 1.5, 1), loudness: 0.15 });
      play(scene, 15);
      expect(scene.stories[0].filter((line) => line.startsWith('investigate'))).toEqual([
        'investigate: heard a noise',
        'investigate: noticed something amiss',
      ]);
    });

    it('leaves it to the game without heedsThings', () => {
      const scene = heist({ heedsThings: false });
      const body = addBody(scene);
      play(scene, 3);
      expect([body.stateKnownTo(scene.guards[0]), scene.stories]).toEqual(['dead', [[], [], []]]);
    });
  });

  it('names a stop that is off the floor', () => {
    const { squad, guards } = heist();
    expect(() => squad.add(guards[0], { patrol: [at(2, 2), at(90, 2)] })).toThrow('patrol[1] is not on the floor');
  });
});

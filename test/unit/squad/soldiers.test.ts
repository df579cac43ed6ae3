import * as space from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { distance } from '@packhunt/core/math';
import { loadRecording, Recorder } from '@packhunt/core/recorder';
import * as tactics from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, crossesWall, tilesOf } from '../tactics/levels.js';
import { AWAY, run, STEP } from './stage.js';

const YARD = [
  '..........................',
  '..........................',
  '......##.......##.........',
  '......##.......##.........',
  '..........................',
  '..........................',
  '.............##......##...',
  '.............##......##...',
  '..........................',
  '..........................',
  '..##......................',
  '..##..........##..........',
  '..............##......##..',
  '......................##..',
  '..........................',
  '..........................',
  '.....##......##...........',
  '.....##......##...........',
  '..........................',
];
const FOE = at(4.5, 9.5, 1);
const STARTS = [at(19.5, 8.5), at(19.5, 9.5), at(20.5, 10.5), at(18.5, 10.5)];

function firefight({ height = 3, count = 4, lift = 1, senses = {}, duty = {} } = {}) {
  const world = new space.World();
  world.obstacles.addTiles({ ...tilesOf(YARD), height });
  const floor = tactics.Floor.fromTiles(tilesOf(YARD));
  const crowd = new tactics.Crowd(world, floor);
  const squad = new tactics.Squad(world, floor, { crowd });
  const foe = world.add({ team: 'players', position: { ...FOE, y: lift }, body: senses.body });
  const soldiers = STARTS.slice(0, count).map((start) => {
    const options = { team: 'soldiers', position: { ...start, y: lift }, forward: at(-1, 0), sight: {}, ...senses };
    const soldier = world.add(options);
    squad.add(soldier, { weapon: { range: 20 }, ...duty });
    return soldier;
  });
  const barks = [];
  squad.on('barked', (bark) => barks.push({ ...bark, time: world.time, state: squad.orderFor(bark.agent).state }));
  return { world, floor, crowd, squad, foe, soldiers, barks };
}

/** Each order of so many seconds, with where its soldier then stood. */
const watch = (scene, seconds, eachStep = () => {}) =>
  Array.from({ length: Math.round(seconds / STEP) }, () => {
    eachStep();
    return run(scene, STEP).map((order, i) => ({ ...order, i, position: scene.soldiers[i].position }));
  }).flat();

const statesIn = (orders) => [...new Set(orders.map(({ state }) => state))];

describe('soldiers', () => {
  it.each([1, 0])('wait in cover, peek to fire, flank, and say so, %d m above the floor', (lift) => {
    const scene = firefight({ lift });
    const orders = watch(scene, 20);
    const shots = orders.filter(({ attackAt }) => attackAt);
    expect(shots.filter(({ position, attackAt }) => crossesWall(YARD, position, attackAt))).toEqual([]);
    expect(new Set(shots.map(({ i }) => i)).size).toBe(4);
    const bearings = shots.map(({ position }) => Math.atan2(position.z - FOE.z, position.x - FOE.x));
    expect(Math.max(...bearings) - Math.min(...bearings)).toBeGreaterThan(Math.PI / 3);
    expect(Math.min(...orders.map(({ position }) => distance(position, FOE)))).toBeGreaterThan(4);
    const waiting = orders.slice(-400).filter(({ attack }) => attack === 'waiting');
    const hidden = waiting.filter(({ position }) => crossesWall(YARD, position, FOE));
    expect(hidden.length / waiting.length).toBeGreaterThan(0.9);
    expect(orders.some(({ crouch }) => crouch)).toBe(false);

    const { barks } = scene;
    expect(barks[0].what).toBe('contact');
    expect(barks.filter(({ what }) => what === 'flanking').map(({ state }) => state)).toEqual(['flank']);
    const flanker = barks.find(({ what }) => what === 'flanking');
    expect(distance(flanker.agent.position, flanker.about)).toBeLessThan(2.5);
    expect(Math.min(...barks.slice(1).map(({ time }, i) => time - barks[i].time))).toBeGreaterThan(0.99);
  });

  it('crouch behind low walls and stand to fire, in a game that lowers their eyes', () => {
    const eyeAt = (y) => ({ sight: { eye: { x: 0, y, z: 0 } } });
    const senses = { ...eyeAt(0.7), body: { radius: 0.3, height: 1.8 } };
    const scene = firefight({ height: 1.1, lift: 0.9, senses });
    const orders = watch(scene, 15, () => {
      for (const soldier of scene.soldiers) soldier.configure(eyeAt(scene.squad.orderFor(soldier).crouch ? -0.1 : 0.7));
    }).slice(-400);
    const shots = orders.filter(({ attackAt }) => attackAt);
    expect(new Set(orders.filter(({ crouch }) => crouch).map(({ i }) => i)).size).toBe(4);
    expect([new Set(shots.map(({ i }) => i)).size, shots.some(({ crouch }) => crouch)]).toEqual([4, false]);
    expect(shots.some(({ position, attackAt }) => crossesWall(YARD, position, attackAt))).toBe(true);
  });

  it('give up cover that is flanked, and back away from a foe who comes close', () => {
    const scene = firefight({ count: 1 });
    const [soldier] = scene.soldiers;
    const { cover } = watch(scene, 6).at(-1);
    const near = at(cover.x + 2, 9.5, 1);
    watch(scene, 6, () => {
      scene.foe.place({ ...scene.floor.moveToward(scene.foe.position, near, 0.3), y: 1 });
      scene.world.hit({ victim: soldier, attacker: scene.foe });
    });
    const later = watch(scene, 8);
    expect(distance(later.at(-1).cover, cover)).toBeGreaterThan(1);
    expect(crossesWall(YARD, later.at(-1).cover, near)).toBe(true);
    expect(distance(soldier.position, near)).toBeGreaterThan(5);
  });

  it('pin the place where the foe was while others move, and then search', () => {
    const scene = firefight();
    watch(scene, 8);
    scene.foe.teleport(AWAY);
    const orders = watch(scene, 6).slice(4 * 10);
    const pinning = orders.filter(({ state, attackAt }) => state === 'pin' && attackAt);
    expect([new Set(pinning.map(({ i }) => i)).size, pinning[0].attackAt]).toEqual([1, FOE]);
    expect(statesIn(orders).some((state) => state === 'advance' || state === 'flank')).toBe(true);
    expect(statesIn(watch(scene, 1).slice(-4))).toEqual(['search']);
  });

  it('find a foe who has ducked behind a wall, without walking up to it', () => {
    const scene = firefight();
    watch(scene, 1);
    const nook = at(1.5, 11.2, 1);
    const orders = watch(scene, 14, () =>
      scene.foe.place({ ...scene.floor.moveToward(scene.foe.position, nook, 0.3), y: 1 }),
    );
    expect(orders.some(({ state, attackAt }) => state === 'pin' && attackAt)).toBe(true);
    expect(orders.slice(-80).some(({ attackAt }) => attackAt && distance(attackAt, nook) < 0.1)).toBe(true);
    expect(Math.min(...orders.map(({ position }) => distance(position, nook)))).toBeGreaterThan(3);
  });

  it('fall back to cover while they are hurt, and come back', () => {
    const scene = firefight();
    watch(scene, 8);
    const [hurt] = scene.soldiers;
    const before = distance(hurt.position, FOE);
    scene.squad.markHurt(hurt, 7);
    const orders = watch(scene, 6.5).filter(({ i }) => i === 0);
    expect([statesIn(orders), orders.some(({ attackAt }) => attackAt)]).toEqual([['fall-back'], false]);
    expect(distance(hurt.position, FOE)).toBeGreaterThan(before + 3);
    expect(crossesWall(YARD, hurt.position, FOE)).toBe(true);
    expect(scene.barks.find(({ what }) => what === 'falling-back').agent).toBe(hurt);
    expect(watch(scene, 10).some(({ i, attackAt }) => i === 0 && attackAt)).toBe(true);
  });

  it.each([true, false])('scatter from a danger and keep out of it, in a fight or not: %s', (isFight) => {
    const scene = firefight();
    if (!isFight) scene.foe.teleport(AWAY);
    watch(scene, 0.5);
    const position = at(19.3, 9.6);
    scene.squad.markDanger({ position, radius: 4, seconds: 3.5 });
    expect(statesIn(watch(scene, 0.3))).toEqual(['scatter']);
    const orders = watch(scene, 3).slice(-4 * 12);
    expect(Math.min(...orders.map((order) => distance({ ...order.position, y: 0 }, position)))).toBeGreaterThan(4);
    expect(scene.barks.filter(({ what }) => what === 'danger').length).toBe(1);
  });

  it.each([{ isFixed: true }, { territory: { center: at(20, 9), radius: 4 } }])('fire without leaving: %j', (duty) => {
    const orders = watch(firefight({ count: 1, duty }), 4);
    expect(orders.some(({ attackAt }) => attackAt)).toBe(true);
    expect(distance(orders.at(-1).position, at(20, 9))).toBeLessThan(4);
  });
});

const FACES = {
  '3D': {
    ...space,
    ...tactics,
    world: () => new space.World(),
    scale: 1,
    point: (x, z) => at(x, z, 1),
    walls: { height: 3 },
  },
  '2D': {
    ...flat,
    world: () => new flat.World2D({ unitsPerMetre: 32 }),
    scale: 32,
    point: (x, y) => ({ x: 32 * x, y: 32 * y }),
    ground: { unitsPerMetre: 32 },
  },
};

describe.each(Object.entries(FACES))('a fight in %s', (_, face) => {
  const { scale, point } = face;
  const tiles = { ...tilesOf(YARD), tileSize: scale };
  const floorOf = () => face.Floor.fromTiles({ ...tiles, ...face.ground });

  /** Two squads, against a foe who walks about, wounds one, throws a grenade, and hides. */
  function begin() {
    const [world, floor] = [face.world(), floorOf()];
    world.obstacles.addTiles({ ...tiles, ...face.walls });
    const crowd = new face.Crowd(world, floor);
    const squads = [0, 1].map(() => new face.Squad(world, floor, { crowd }));
    world.add({ team: 'players', position: point(FOE.x, FOE.z) });
    for (const [i, { x, z }] of STARTS.entries()) {
      const soldier = world.add({ team: 'soldiers', position: point(x, z), sight: { fov: 360 } });
      squads[+(i === 3)].add(soldier, { weapon: { range: 20 * scale } });
    }
    return { world, crowd, squads };
  }

  function play({ world, crowd, squads }, from, to) {
    const story = [];
    const stops = squads.flatMap((squad) =>
      ['aimed', 'attacked', 'barked'].map((name) =>
        squad.on(name, ({ agent, ...rest }) => story.push([agent.id, rest])),
      ),
    );
    for (let step = from; step < to; step++) {
      world.get(1).place(step > 85 ? point(300, 300) : point(FOE.x + Math.max(0, step - 50) / 10, FOE.z));
      if (step === 30) squads[0].markHurt(world.get(2), 3);
      if (step === 38) squads[0].markDanger({ position: world.get(3).position, radius: 3 * scale });
      world.step(STEP);
      for (const squad of squads) squad.update(STEP);
      crowd.update(STEP);
      story.push(squads.flatMap((squad) => squad.members.map((member) => squad.orderFor(member))));
    }
    for (const stop of stops) stop();
    return story;
  }

  it('goes on bit for bit when it is saved or rolled back halfway', () => {
    const game = begin();
    play(game, 0, 40);
    const [frame, saved] = [face.captureWorld(game.world), JSON.stringify(face.saveWorld(game.world))];
    const future = (scene) => [play(scene, 40, 115), JSON.stringify(face.saveWorld(scene.world))];
    const plain = future(game);
    expect(statesIn(plain[0].flat())).toEqual(expect.arrayContaining(['cover', 'fire', 'scatter', 'fall-back', 'pin']));
    face.restoreWorld(game.world, frame);
    expect(future(game)).toEqual(plain);
    const world = face.loadWorld(JSON.parse(saved));
    const { crowds, squads } = face.loadTactics(world, floorOf());
    expect(future({ world, crowd: crowds[0], squads })).toEqual(plain);
  });

  it('shows its cover, turns and lines of fire, live and in a recording', () => {
    const game = begin();
    const recorder = new Recorder(game.world);
    const ROLES = ['cover', 'awaited-turn', 'turn', 'aim', 'line-of-fire'];
    const rolesIn = (world) =>
      face.debugShapes(world, { cones: false }).flatMap(({ role }) => (ROLES.includes(role) ? role : []));
    const live = Array.from({ length: 25 }, (__, step) => play(game, step, step + 1) && rolesIn(game.world));
    expect(new Set(live.flat())).toEqual(new Set(ROLES));
    const recording = loadRecording(recorder.read().save());
    expect(rolesIn(recording.atStep(20).world)).toEqual(live[20]);
    const details = recording.events().map(({ detail }) => detail);
    expect(details).toEqual(expect.arrayContaining(['aiming', 'attacking', 'barks: contact']));
  });
});

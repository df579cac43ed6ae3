// Every part of the library at once, in 3D and 2D: a game that is saved, rolled back and recorded at random must go on
// as one that is left alone.
import * as space from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { loadRecording, Recorder } from '@packhunt/core/recorder';
import * as tactics from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { EVENTS } from '../world/stage.js';

/** For a longer hunt: WHOLE_GAME_SEEDS=100 npx vitest run test/unit/rollback/whole-game */
const SEEDS = Array.from({ length: Number(process.env.WHOLE_GAME_SEEDS ?? 2) }, (_, i) => i + 1);
const TURNS = 70;
const PIXELS = 32;

const FACES = {
  '3D': {
    ...space,
    ...tactics,
    newWorld: (seed) => new space.World({ seed }),
    metres: (length) => length,
    point: (x, z, y = 1) => ({ x, y, z }),
    addBox: (world, center, x, z, more) => world.obstacles.addBox({ center, size: { x, y: 2, z }, ...more }),
  },
  '2D': {
    ...flat,
    newWorld: (seed) => new flat.World2D({ seed, unitsPerMetre: PIXELS }),
    metres: (length) => length * PIXELS,
    point: (x, y) => ({ x: x * PIXELS, y: y * PIXELS }),
    addBox: (world, center, x, y, more) =>
      world.obstacles.addRectangle({ center, size: { x: x * PIXELS, y: y * PIXELS }, ...more }),
  },
};

const asText = (value) =>
  JSON.stringify(value, (_, item) => (typeof item?.removed === 'boolean' ? `#${item.id}` : item));
const inTeam = (world, team) => world.agents.filter((agent) => agent.team === team);
const smell = (agent, other) => (agent.id + other.id) % 3 === 0;

/** Two rooms of 6 by 8 m, with a door and a gap between them. Nothing is ever built where agents are put down. */
const isWall = (column, row) => column === 6 && row !== 2 && row !== 6;
const tilesOf = (face) => ({ columns: 13, rows: 8, tileSize: face.metres(1), isSolid: isWall });
const spot = ({ face }, roll) =>
  face.point(roll.pick([1, 2, 3, 4, 9, 10, 11]) + 0.5, roll.pick([0, 1, 2, 5, 6, 7]) + 0.5);

function addGuard(game, roll) {
  const { world, face } = game;
  const sensors = [{ source: 'smell', range: face.metres(3), interval: 0.3, detect: smell }];
  const senses = { sight: { noticeTime: 0.3 }, hearing: {}, proximity: {}, communicator: {}, memory: { span: 2 } };
  world.add({ team: 'guards', position: spot(game, roll), ...senses, sensors });
}

/** The floor that follows the obstacles, and one from tiles with a door of its own. */
function floorsOf(face, world) {
  const doors = [{ from: face.point(6.5, 6, 0), to: face.point(6.5, 7, 0), openedBy: ['thieves'] }];
  return [face.Floor.fromObstacles(world), face.Floor.fromTiles({ ...tilesOf(face), doors })];
}

function listen(game) {
  for (const crowd of game.parts.crowds)
    for (const name of ['arrived', 'blocked', 'reachedDoor'])
      crowd.on(name, ({ agent }) => game.story.push(`${name} ${agent.id}`));
  for (const name of EVENTS) game.world.on(name, (event) => game.story.push(`${name} ${asText(event)}`));
}

function newGame(face, seed) {
  const roll = dice(seed);
  const world = face.newWorld(seed);
  world.obstacles.addTiles(tilesOf(face));
  face.addBox(world, face.point(6.5, 2.5), 0.1, 1, { door: 'open', openedBy: ['guards'] });
  world.things.add({ position: face.point(10, 4), state: 0 });
  const floors = floorsOf(face, world);
  const crowds = floors.map((floor) => new face.Crowd(world, floor));
  const game = { face, world, floors, story: [], parts: { crowds, squads: [], searches: [], errands: [] } };
  for (let i = 0; i < 5; i++) addGuard(game, roll);
  for (const crowd of [...crowds, ...crowds]) crowd.add(world.add({ team: 'thieves', position: spot(game, roll) }));
  listen(game);
  return game;
}

const freeGuards = ({ world, parts }) =>
  inTeam(world, 'guards').filter(
    (guard) =>
      ![
        ...parts.squads.flatMap((squad) => squad.members),
        ...parts.searches.flatMap((search) => search.searchers),
      ].includes(guard),
  );

const crowdOf = ({ parts }, thief) => parts.crowds.find((crowd) => crowd.has(thief));

/** Gives a thief a patrol or a search in place of the last, or none. */
function setErrand(game, thief, errand) {
  const { errands } = game.parts;
  errands.find(({ agent }) => agent === thief)?.dispose();
  game.parts = {
    ...game.parts,
    errands: [...errands.filter(({ agent }) => agent !== thief), ...(errand ? [errand()] : [])],
  };
}

/** Each gets the game, the dice, a guard and a thief. */
const CALLS = {
  formSquad(game, roll) {
    const { face, world, floors, parts } = game;
    const members = freeGuards(game).slice(0, 3);
    if (members.length === 0) return;
    const squad = new face.Squad(world, floors[0], {
      members,
      crowd: roll.pick([parts.crowds[0], parts.crowds[0], undefined]),
      giveUpAfter: 2,
    });
    squad.add(members[0], { patrol: [spot(game, roll), spot(game, roll)] });
    for (const member of members.slice(1))
      squad.add(member, { weapon: roll.pick([undefined, { range: face.metres(9) }]) });
    game.parts = { ...parts, squads: [...parts.squads, squad] };
  },
  startSearch(game, roll) {
    const { face, world, floors, parts } = game;
    const searchers = freeGuards(game).slice(0, 1);
    if (searchers.length === 0) return;
    const search = new face.GroupSearch(world, roll.pick(floors), { searchers, clue: { position: spot(game, roll) } });
    game.parts = { ...parts, searches: [...parts.searches, search] };
  },
  disband: ({ parts }, roll) => roll.chance(0.4) && roll.pick(parts.squads)?.dispose(),
  stopSearch: ({ parts }, roll) => roll.pick(parts.searches)?.stop(),
  dismiss: ({ parts }, roll, guard) => roll.pick(parts.squads)?.remove(guard),
  callOff: ({ parts }, roll) => roll.pick(parts.squads)?.callOff(),
  wound({ parts }, roll) {
    const squad = roll.pick(parts.squads);
    squad?.markHurt(roll.pick(squad.members), 1);
  },
  grenade: (game, roll) => roll.pick(game.parts.squads)?.markDanger({ position: spot(game, roll), seconds: 1 }),
  replaceGuard(game, roll, guard) {
    game.world.remove(guard);
    addGuard(game, roll);
  },
  run: (game, roll, _, thief) => crowdOf(game, thief).goTo(thief, spot(game, roll), { pace: roll.pick([0.5, 1, 2]) }),
  halt: (game, roll, _, thief) => crowdOf(game, thief)[roll.pick(['stop', 'pause', 'resume', 'resume'])](thief),
  glance: (game, roll, _, thief) => crowdOf(game, thief).face(thief, roll.pick([spot(game, roll), undefined])),
  changeCrowd(game, roll, _, thief) {
    const crowd = roll.pick(game.parts.crowds);
    if (!crowd.has(thief) && crowdOf(game, thief).members.length > 1) crowdOf(game, thief).remove(thief);
    (crowdOf(game, thief) ?? crowd).add(thief, {
      radius: game.face.metres(roll.pick([0.2, 0.4])),
      priority: roll.pick([0, 1]),
    });
  },
  prowl(game, roll, _, agent) {
    const { Patrol, Search, metres } = game.face;
    const patrol = () => new Patrol({ points: [spot(game, roll), spot(game, roll)], agent });
    const search = () => new Search({ position: spot(game, roll) }, { radius: metres(2), agent });
    setErrand(game, agent, roll.pick([patrol, search, undefined]));
  },
  vanish: (game, roll, _, thief) => thief.teleport(spot(game, roll)),
  hide: (_, roll, __, thief) => thief.configure({ visibility: roll.pick([0, 1]) }),
  retune: ({ face }, roll, guard) => guard.configure({ sight: { range: face.metres(roll.number(3, 12)) } }),
  shout: (game, roll, _, thief) =>
    game.world.sound({ position: spot(game, roll), maker: roll.pick([thief, undefined]) }),
  strike: ({ world }, _, guard, thief) => world.hit({ victim: guard, attacker: thief }),
  swingDoor: ({ floors }, roll) => Object.assign(roll.pick(floors).doors[0], { open: roll.chance(0.5) }),
  dig: ({ world }, roll) => world.obstacles.get(1).setSolid(6, roll.pick([0, 4]), roll.chance(0.5)),
  stack({ world, face }, roll) {
    const crate = [...world.obstacles][2];
    if (crate) world.obstacles.remove(crate);
    else face.addBox(world, face.point(roll.pick([3, 10]), 4), 1, 0.6);
  },
  meddle: ({ world }, roll) => Object.assign(world.things.get(1), { state: roll.pick([0, 1]) }),
  dim: ({ world }, roll) => Object.assign(world.lights, { ambient: roll.pick([0.2, 1]) }),
  light(game, roll) {
    const { lights } = game.world;
    const [lamp] = lights;
    if (!lamp) lights.add({ position: spot(game, roll), range: game.face.metres(5) });
    else if (roll.chance(0.5)) lamp.update({ position: spot(game, roll) });
    else lights.remove(lamp);
  },
  parley: ({ world }, roll) => world.teams.set('guards', 'thieves', roll.pick(['foe', 'foe', 'neutral'])),
  ask(game, roll) {
    const floor = roll.pick(game.floors);
    game.story.push(asText(floor.path(spot(game, roll), spot(game, roll), { team: 'guards' })));
  },
  claim: (game, roll, guard) => game.story.push(game.face.claimPlace(game.world, guard, spot(game, roll))),
  routeSound: ({ face, world, floors }, roll) =>
    face.routeSound(world, roll.pick([floors[0], ...floors]), { alerts: roll.chance(0.5) }),
};

/** What it does depends only on the seed, and on what the game then holds. */
function turn(game, seed) {
  const roll = dice(seed);
  const { world, story } = game;
  while (roll.chance(0.7)) {
    const call = roll.pick([CALLS.formSquad, ...Object.values(CALLS)]);
    call(game, roll, roll.pick(inTeam(world, 'guards')), roll.pick(inTeam(world, 'thieves')));
    // As a game would, it forgets what is over.
    const { squads, searches } = game.parts;
    game.parts = {
      ...game.parts,
      squads: squads.filter(({ members }) => members.length > 0),
      searches: searches.filter(isOn),
    };
  }
  world.step(0.1);
  game.afterStep?.();
  const groups = [...game.parts.squads, ...game.parts.searches];
  for (const group of groups) group.update(0.1);
  for (const errand of game.parts.errands) {
    const goal = errand.goal(errand.agent.position);
    if (goal) crowdOf(game, errand.agent).goTo(errand.agent, goal);
    else setErrand(game, errand.agent);
  }
  for (const crowd of game.parts.crowds) crowd.update(0.1);
  game.parts = { ...game.parts, searches: game.parts.searches.filter(isOn) };
  story.push(asText(world.agents.map((agent) => [agent.position, ...groups.map((group) => group.orderFor(agent))])));
}

const isOn = ({ status, searchers }) => ['searching', 'unreachable'].includes(status) && searchers.length > 0;

function reloaded({ face, world: old, story }) {
  const world = face.loadWorld(JSON.parse(JSON.stringify(face.saveWorld(old))));
  for (const guard of inTeam(world, 'guards')) guard.configure({ sensors: [{ source: 'smell', detect: smell }] });
  const floors = floorsOf(face, world);
  const { patrols, soloSearches, ...parts } = face.loadTactics(world, floors);
  const game = { face, world, floors, story, parts: { ...parts, errands: [...patrols, ...soloSearches] } };
  listen(game);
  return game;
}

const knowledgeIn = ({ agents }) =>
  asText(
    agents.map((agent) => [agent.position, agent.target, agent.noise, agent.known.map((other) => agent.recall(other))]),
  );

describe.each(Object.entries(FACES))('a whole game in %s', (_, face) => {
  it.each(SEEDS)('goes on the same through saves, rollbacks and recordings, with seed %i', (seed) => {
    const plain = newGame(face, seed);
    const known = new Map();
    plain.afterStep = () => known.set(plain.world.time, knowledgeIn(plain.world));
    for (let i = 0; i < TURNS; i++) turn(plain, 1000 * seed + i);
    expect(plain.story.join()).toMatch(/"state":"(chase|search)"/);

    const roll = dice(-seed);
    let game = newGame(face, seed);
    let recorder = new Recorder(game.world);
    let momentCount = 0;
    const checkRecording = () => {
      const recording = loadRecording(recorder.read().save());
      for (let step = 0; step < recording.stepCount; step++, momentCount++) {
        const { world, time, isExact } = recording.atStep(step);
        expect([knowledgeIn(world), isExact]).toEqual([known.get(time), true]);
      }
    };
    for (let i = 0; i < TURNS; i++) {
      if (roll.chance(0.2)) {
        const [frame, parts, told] = [face.captureWorld(game.world), game.parts, game.story.length];
        for (let stray = 0; stray < 3; stray++) turn(game, -1000 * seed - 3 * i - stray);
        face.restoreWorld(game.world, frame);
        game.parts = parts;
        game.story.length = told;
      }
      turn(game, 1000 * seed + i);
      if (roll.chance(0.08) && i < TURNS - 1) {
        checkRecording();
        game = reloaded(game);
        recorder = new Recorder(game.world);
      }
    }
    checkRecording();
    expect(game.story).toEqual(plain.story);
    expect(face.saveWorld(game.world)).toEqual(face.saveWorld(plain.world));
    expect(momentCount).toBe(TURNS);
  });
});

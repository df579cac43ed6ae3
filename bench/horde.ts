// Times a squad of 1,000 biters: a whole step against DetourCrowd's walking alone, and its update in each state.
import { World } from '@packhunt/core';
import { distance, Random } from '@packhunt/core/math';
import { Crowd, Squad } from '@packhunt/core/tactics';
import { Command, Option } from 'commander';
import { detour, floorOf } from './crowd/contenders.js';
import { cpuMilliseconds } from './senses/timing.js';

const command = new Command('npm run bench:horde --')
  .option('--rate <steps>', 'steps a second', '30')
  .option('--seconds <seconds>', 'of each fight', '30')
  .addOption(new Option('--only <parts...>').choices(['fights', 'states']))
  .showHelpAfterError()
  .parse();
const flags = command.opts();
for (const count of [flags.rate, flags.seconds]) if (!/^[1-9]\d*$/.test(count)) command.error(`Not a count: ${count}`);
const wants = (part) => flags.only?.includes(part) ?? true;

const STEP = 1 / Number(flags.rate);
const COUNT = 1000;
const BODY = { radius: 0.3, speed: 3 };
/** Seconds between the goals that each of DetourCrowd's walkers is given, when the foe moves. That is not timed. */
const RETARGET_EVERY = 0.5;

/** A yard of 64 m with pillars, and a lap in it. */
const SIDE = 64;
const isSolid = (x, z) => x % 10 >= 8 && z % 10 >= 8;
const open = Array.from({ length: SIDE * SIDE }, (_, tile) => !isSolid(tile % SIDE, Math.floor(tile / SIDE)));
const map = { width: SIDE, height: SIDE, open, tiles: [...open.keys()].filter((tile) => open[tile]) };
const MIDDLE = { x: 34, y: 0, z: 34 };
const LAP = [14, 54].flatMap((x, i) => (i ? [54, 14] : [14, 54]).map((z) => ({ x, y: 0, z })));
const AWAY = { x: 5000, y: 1, z: 5000 };

const rounded = (value) => Number(value.toPrecision(2));

/** Biters from all over the yard, with the default sight, who face its middle. */
function horde(roundOf = () => []) {
  const random = new Random(1);
  const world = new World();
  world.obstacles.addTiles({ columns: SIDE, rows: SIDE, isSolid, height: 3 });
  const floor = floorOf(map);
  const crowd = new Crowd(world, floor);
  const squad = new Squad(world, floor, { crowd, giveUpAfter: 10 });
  const places = floor.places().filter((place) => distance(place, MIDDLE) > 6);
  const starts = Array.from({ length: COUNT }, () => places.splice(random.index(places.length), 1)[0]);
  for (const start of starts) {
    const forward = { x: MIDDLE.x - start.x, y: 0, z: MIDDLE.z - start.z };
    const biter = world.add({ team: 'horde', position: { ...start, y: 1 }, forward, sight: {} });
    squad.add(biter, { weapon: { range: 1.5 }, patrol: roundOf(start, floor) });
  }
  return { world, floor, crowd, squad, starts, foe: world.add({ team: 'player', position: AWAY }) };
}

function fight(makePeer, foeSpeed, seconds) {
  const { world, floor, crowd, squad, starts, foe } = horde();
  const peer = makePeer({ map, starts });
  const spent = { senses: 0, squad: 0, crowd: 0, DetourCrowd: 0 };
  const retargetEvery = Math.ceil(RETARGET_EVERY / STEP);
  let [at, leg, bites] = [MIDDLE, 0, 0];
  squad.on('attacked', () => bites++);
  for (let frame = 0; frame < seconds / STEP; frame++) {
    if (distance(at, LAP[leg]) < 0.1) leg = (leg + 1) % LAP.length;
    at = floor.moveToward(at, LAP[leg], foeSpeed * STEP);
    foe.place({ ...at, y: 1 });
    spent.senses += cpuMilliseconds(() => world.step(STEP));
    spent.squad += cpuMilliseconds(() => squad.update(STEP));
    spent.crowd += cpuMilliseconds(() => crowd.update(STEP));
    for (let i = 0; i < COUNT; i++)
      if (frame === 0 || (foeSpeed > 0 && (frame + i) % retargetEvery === 0)) peer.goTo(i, at);
    spent.DetourCrowd += cpuMilliseconds(() => peer.step(STEP));
  }
  const { DetourCrowd, ...parts } = spent;
  return {
    ...Object.fromEntries(Object.entries(parts).map(([part, sum]) => [part, rounded(sum / DetourCrowd)])),
    'all three': rounded((parts.senses + parts.squad + parts.crowd) / DetourCrowd),
    'DetourCrowd, ms': rounded((DetourCrowd * STEP) / seconds),
    hunters: squad.hunts[0]?.size,
    bites,
  };
}

/** Each is some seconds long, and the foe is there for the second only. */
const STAGES = { patrol: 2, 'chase and fight': 6, search: 10, 'give up and return': 6 };

function playStages() {
  const { world, crowd, squad, foe } = horde((start, floor) => [
    start,
    floor.slide(start, { ...start, x: start.x + 4 }),
  ]);
  return Object.values(STAGES).map((seconds, stage) => {
    foe.teleport(stage === 1 ? { ...MIDDLE, y: 1 } : AWAY);
    return Array.from({ length: Math.round(seconds / STEP) }, () => {
      world.step(STEP);
      return { squad: cpuMilliseconds(() => squad.update(STEP)), crowd: cpuMilliseconds(() => crowd.update(STEP)) };
    });
  });
}

if (wants('fights')) {
  const makePeer = await detour(BODY);
  const seconds = Number(flags.seconds);
  fight(makePeer, 2, 5);
  console.log("A step, as shares of DetourCrowd's");
  console.table({ 'a foe who stands': fight(makePeer, 0, seconds), 'a foe who walks': fight(makePeer, 2, seconds) });
}

if (wants('states')) {
  // Every run does the same work, so the least time of each frame leaves out compiling and collecting.
  const runs = [playStages(), playStages(), playStages()];
  const least = (stage, part) => runs[0][stage].map((_, i) => Math.min(...runs.map((run) => run[stage][i][part])));
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const names = Object.keys(STAGES);
  const usual = mean(names.flatMap((_, stage) => least(stage, 'squad')));
  const rowOf = (frames, crowd) => ({
    "mean / its crowd's": rounded(mean(frames) / mean(crowd)),
    'mean / that of all states': rounded(mean(frames) / usual),
    'costliest frame / the same': rounded(Math.max(...frames) / usual),
    'that frame': frames.indexOf(Math.max(...frames)),
  });
  console.log("The squad's update");
  console.table(Object.fromEntries(names.map((name, i) => [name, rowOf(least(i, 'squad'), least(i, 'crowd'))])));
}

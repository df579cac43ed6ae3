// What a game costs beside its physics, and how that grows with its creatures: npm run bench:game
import { cpus } from 'node:os';
import { print, printTable } from '../src/cli/terminal.js';
import { TICKS_PER_SECOND } from '../src/creatures/physics.js';
import { Bot, Game, type Level } from '../src/framsbots/index.js';
import { cpuTime, engine, physicsTime } from './timed-engine.js';

/** Of ground for each enemy, m². */
const AREA_PER_ENEMY = 200;
// Four seconds in all, in which a pack has not yet gathered, so that its density holds.
const SETTLING_TICKS = 100;
const ROUNDS = 30;
const TICKS_PER_ROUND = 10;
/** No one dies, so that the count stays what it says. */
const ENDLESS_ENERGY = { playerEnergy: 1e7, enemyEnergy: 1e7 };

interface Scene {
  name: string;
  game: Game;
  bot: Bot;
  /** By round, ms a tick. */
  whole: number[];
  physics: number[];
}

function run({ game, bot }: Scene, ticks: number): { whole: number; physics: number } {
  const physicsBefore = physicsTime;
  const start = cpuTime();
  for (let tick = 0; tick < ticks; tick++) {
    bot.play();
    game.step();
  }
  return { whole: (cpuTime() - start) / ticks, physics: (physicsTime - physicsBefore) / ticks };
}

function sceneOf(
  name: string,
  changes: Partial<Level> & { enemies: number },
  { living = changes.enemies, ticks = SETTLING_TICKS } = {},
): Scene {
  const size = Math.sqrt(AREA_PER_ENEMY * changes.enemies);
  const level: Level = { name, mode: 'classic', size, edge: 'fence', terrain: 'flat', dead: 'freeze', ...changes };
  const game = new Game(engine, { level, balance: ENDLESS_ENERGY });
  for (const { walker } of game.enemies.slice(living)) walker.energy = 0;
  const scene = { name, game, bot: new Bot(game), whole: [], physics: [] };
  run(scene, ticks);
  return scene;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const medianRatio = (over: number[], under: number[]): number =>
  median(over.map((value, round) => value / under[round]));

const scenes = [
  ...[20, 50, 200, 500].map((enemies) => sceneOf(`${enemies}`, { enemies })),
  sceneOf('50 in a heap', { enemies: 50 }, { ticks: 20 * TICKS_PER_SECOND }),
  sceneOf('50 on hills', { enemies: 50, terrain: 'heights', map: 'r*3+0 10 10' }),
  sceneOf('20, and 180 frozen', { enemies: 200 }, { living: 20 }),
  sceneOf('20, and 180 vanished', { enemies: 200, dead: 'kill' }, { living: 20 }),
];
// Interleaved, so that a busy machine slows them all alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const scene of scenes) {
    const { whole, physics } = run(scene, TICKS_PER_ROUND);
    scene.whole.push(whole);
    scene.physics.push(physics);
  }
}

const [smallest, , large] = scenes;
const perCreature = ({ whole, game }: Scene): number[] => whole.map((time) => time / (game.enemiesLeft + 1));
const timesRealTime = ({ whole }: Scene): number => 1000 / TICKS_PER_SECOND / median(whole);
print(`${cpus()[0].model}, Node ${process.versions.node}; CPU time, medians of ${ROUNDS} rounds`);
printTable(
  ['enemies', 'tick, ms', 'MuJoCo, ms', 'tick / MuJoCo', 'a living one, against 20', 'times real time'],
  scenes.map((scene) => [
    scene.name,
    median(scene.whole).toFixed(2),
    median(scene.physics).toFixed(2),
    medianRatio(scene.whole, scene.physics).toFixed(2),
    medianRatio(perCreature(scene), perCreature(smallest)).toFixed(2),
    timesRealTime(scene).toFixed(1),
  ]),
);
print(`At the rate of 200, about ${Math.round(200 * timesRealTime(large))} enemies run in real time on one core.`);

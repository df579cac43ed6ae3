// What a tick with a pack of 14 costs beside its physics: npm run bench:pack
import { cpus } from 'node:os';
import { print, printTable } from '../src/cli/terminal.js';
import { isHunting } from '../src/framsbots/hunt/view.js';
import { Bot, BUILT_IN_LEVELS, Game, type Level } from '../src/framsbots/index.js';
import { cpuTime, engine, physicsTime } from './timed-engine.js';

const ENEMIES = 14;
const SECONDS = { warmingUp: 30, timed: 60 };
/** No one dies, so that the count stays what it says. */
const ENDLESS_ENERGY = { playerEnergy: 1e7, enemyEnergy: 1e7 };
const MOST_RATIO = 1.5;

/** Means over a whole game, since the pack thinks in only one tick of ten. The bot's own thinking is not timed. */
function measure(level: Level, seconds: number): { tick: number; physics: number; hunting: number } {
  const game = new Game(engine, { level: { ...level, enemies: ENEMIES }, balance: ENDLESS_ENERGY });
  const bot = new Bot(game);
  const physicsBefore = physicsTime;
  let [time, hunters] = [0, 0];
  while (game.seconds < seconds) {
    bot.play();
    const start = cpuTime();
    game.step();
    time += cpuTime() - start;
    if (Number.isInteger(game.seconds))
      hunters += game.hunt?.watchers.filter(({ conduct }) => isHunting(conduct)).length ?? 0;
  }
  game.dispose();
  return { tick: time / game.tick, physics: (physicsTime - physicsBefore) / game.tick, hunting: hunters / seconds };
}

const levels = BUILT_IN_LEVELS.filter(({ id }) => ['the-maze', 'moonlit-moor', 'the-whole-pack'].includes(id));
for (const level of levels) measure(level, SECONDS.warmingUp);
const results = levels.map((level) => ({ id: level.id, ...measure(level, SECONDS.timed) }));
print(`${cpus()[0].model}, Node ${process.versions.node}; CPU time, means of ${SECONDS.timed} s of play`);
printTable(
  [`level, with ${ENEMIES}`, 'on the hunt', 'tick, ms', 'MuJoCo, ms', 'tick / MuJoCo'],
  results.map(({ id, tick, physics, hunting }) => [
    id,
    hunting.toFixed(1),
    tick.toFixed(2),
    physics.toFixed(2),
    (tick / physics).toFixed(2),
  ]),
);
if (results.some(({ tick, physics }) => tick > MOST_RATIO * physics)) process.exitCode = 1;

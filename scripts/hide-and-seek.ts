// How often a pack, and enemies that are no pack, find a hidden and silent player in the maze: npm run hide-and-seek
import { Random } from '@packhunt/core/math';
import { print, printTable } from '../src/cli/terminal.js';
import { loadEngine } from '../src/creatures/engine.js';
import { Lookout } from '../src/framsbots/hunt/lookout.js';
import { floorOf } from '../src/framsbots/hunt/pack/floor-of.js';
import { BUILT_IN_LEVELS, Game, type HuntView, type Level, type Spot } from '../src/framsbots/index.js';
import { direction, pointAlong } from '../src/framsbots/spots.js';
import { groundOf } from '../src/framsbots/terrain/ground-of.js';
import { isLevelGround } from '../src/framsbots/terrain/level-ground.js';

const ROUNDS = 20;
/** From the last sighting, s. */
const TIME_LIMIT = 60;
/** The player shows itself this far ahead of an enemy, m, and hides between these distances on foot from there. */
const SHOWN_AT = 9;
const HIDDEN_AT = { least: 20, most: 60 };
const LEAST_RATIO = 2;
const MOST_TRIES = 1000;

const engine = await loadEngine();
const maze = BUILT_IN_LEVELS.find(({ id }) => id === 'the-maze') as Level;
const ground = groundOf(maze);
const floor = floorOf(maze, ground, 1);
const onFloor = ({ x, z }: Spot) => ({ x, y: 0, z });

function putPlayerAt(game: Game, spot: Spot): void {
  const { walker } = game.player;
  walker.teleport({ x: spot.x - walker.position.x, y: 0, z: spot.z - walker.position.z });
  game.order(spot);
}

/** A spot in a lane that no enemy can see from where it starts, whichever way it turns. */
function hidingPlace(shown: Spot, view: HuntView, lookout: Lookout, random: Random): Spot {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [x, z] = [0, 1].map(() => random.between(-0.42, 0.42) * maze.size);
    const spot = { x, z };
    if (ground.heightAt(x, z) !== 0 || !isLevelGround(ground, spot, 2.5)) continue;
    const isSeen = view.watchers.some(({ eye }) =>
      lookout.enemyAt(eye, direction(eye, spot)).canSee(lookout.pointOver(spot)),
    );
    const walk = floor.distance(onFloor(shown), onFloor(spot));
    if (!isSeen && walk >= HIDDEN_AT.least && walk <= HIDDEN_AT.most) return spot;
  }
  throw new Error('the maze has no hiding place');
}

/** The seconds that it took to spot the player again, if they did. A seed gives both kinds of enemy the same places. */
function seek(level: Level, seed: number): number | undefined {
  const game = new Game(engine, { level, seed });
  const spotsWithin = (seconds: number): number | undefined => {
    const start = game.seconds;
    while (game.seconds - start < seconds && game.status === 'playing') {
      game.step();
      if (game.events.some(({ type }) => type === 'spotted')) return game.seconds - start;
    }
  };
  const view = game.hunt as HuntView;
  const lookout = new Lookout(ground, game.setup.balance.eyeHeight, view);
  const { eye, look } = view.watchers[seed % view.watchers.length];
  const shown = pointAlong(eye, look, SHOWN_AT);
  putPlayerAt(game, shown);
  if (spotsWithin(5) === undefined) throw new Error(`with seed ${seed}, no one saw the player who showed itself`);
  putPlayerAt(game, hidingPlace(shown, view, lookout, new Random(seed)));
  const seconds = spotsWithin(TIME_LIMIT);
  game.dispose();
  return seconds;
}

const silent = { ...maze.hunt, hearingRange: 0 };
const [pack, others] = [silent, { ...silent, pack: undefined }].map((hunt) =>
  Array.from({ length: ROUNDS }, (_, round) => seek({ ...maze, hunt }, round + 1) ?? []).flat(),
);
const rowOf = (name: string, times: number[]): string[] => [
  name,
  `${times.length} of ${ROUNDS}`,
  times.toSorted((a, b) => a - b)[times.length >> 1]?.toFixed(0) ?? '',
];
printTable(['enemies', `found in ${TIME_LIMIT} s`, 'median, s'], [rowOf('a pack', pack), rowOf('no pack', others)]);
if (pack.length === 0 || pack.length < LEAST_RATIO * others.length) {
  print(`The pack should find the player at least ${LEAST_RATIO} times as often.`);
  process.exitCode = 1;
}

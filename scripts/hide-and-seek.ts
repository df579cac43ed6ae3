// How often a pack, and enemies that are no pack, find a hidden and silent player in the maze: npm run hide-and-seek
import { Random } from '@packhunt/core/math';
import { print, printTable } from '../src/cli/terminal.js';
import { loadEngine } from '../src/creatures/engine.js';
import { Lookout } from '../src/framsbots/hunt/lookout.js';
import { floorOf } from '../src/framsbots/hunt/pack/floor-of.js';
import { BUILT_IN_LEVELS, Game, type HuntView, type Level, type Spot } from '../src/framsbots/index.js';
import { direction, groundDistance, pointAlong } from '../src/framsbots/spots.js';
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

const routes = (maze.hunt?.routes ?? []).map((route) => route.map(([x, z]) => ({ x, z })));
/** A place every metre along the patrols' rounds, whose legs are straight. */
const alongRounds = routes.flatMap((stops) =>
  stops.flatMap((from, index) => {
    const to = stops[(index + 1) % stops.length];
    return Array.from({ length: groundDistance(from, to) }, (_, metres) =>
      pointAlong(from, direction(from, to), metres),
    );
  }),
);

/** A spot in a lane that an enemy at none of the `posts` can see, whichever way it turns. */
function hidingPlace(shown: Spot, posts: Spot[], lookout: Lookout, random: Random): Spot {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [x, z] = [0, 1].map(() => random.between(-0.42, 0.42) * maze.size);
    const spot = { x, z };
    if (ground.heightAt(x, z) !== 0 || !isLevelGround(ground, spot, 2.5)) continue;
    const isSeen = posts.some((post) => lookout.enemyAt(post, direction(post, spot)).canSee(lookout.pointOver(spot)));
    const walk = floor.distance(onFloor(shown), onFloor(spot));
    if (!isSeen && walk >= HIDDEN_AT.least && walk <= HIDDEN_AT.most) return spot;
  }
  throw new Error('the maze has no hiding place');
}

/** Whether they spot the player again. A seed gives both kinds of enemy the same places. */
function isFound(level: Level, posts: Spot[], seed: number): boolean {
  const game = new Game(engine, { level, seed });
  const spotsWithin = (seconds: number): boolean => {
    const start = game.seconds;
    while (game.seconds - start < seconds && game.status === 'playing') {
      game.step();
      if (game.events.some(({ type }) => type === 'spotted')) return true;
    }
    return false;
  };
  const view = game.hunt as HuntView;
  const lookout = new Lookout(ground, game.setup.balance.eyeHeight, view);
  const { eye, look } = view.watchers[seed % view.watchers.length];
  const shown = pointAlong(eye, look, SHOWN_AT);
  putPlayerAt(game, shown);
  if (!spotsWithin(5)) throw new Error(`with seed ${seed}, no one saw the player who showed itself`);
  putPlayerAt(game, hidingPlace(shown, posts, lookout, new Random(seed)));
  const wasSpotted = spotsWithin(TIME_LIMIT);
  game.dispose();
  return wasSpotted;
}

const silent = { ...maze.hunt, hearingRange: 0 };
const HIDINGS = { 'their rounds': alongRounds, 'their starts only': routes.map(([start]) => start) };
const results = Object.entries(HIDINGS).map(([name, posts]) => {
  const [pack, others] = [silent, { ...silent, pack: undefined }].map(
    (hunt) =>
      Array.from({ length: ROUNDS }, (_, round) => isFound({ ...maze, hunt }, posts, round + 1)).filter(Boolean).length,
  );
  return { name, pack, others };
});
print(`Of ${ROUNDS} games, those in which the player was found within ${TIME_LIMIT} s`);
printTable(
  ['hidden from', 'by a pack', 'by no pack'],
  results.map(({ name, pack, others }) => [name, `${pack}`, `${others}`]),
);
// A player who stands in sight of a round is found by anyone who walks it, with no search.
const [{ pack, others }] = results;
if (pack === 0 || pack < LEAST_RATIO * others) {
  print(`The pack should find a player hidden from the rounds at least ${LEAST_RATIO} times as often.`);
  process.exitCode = 1;
}

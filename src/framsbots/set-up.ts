import { Random } from '@packhunt/core/math';
import type { Engine } from '../creatures/engine.js';
import type { Ground, Spot } from '../creatures/ground.js';
import { type Habit, watchHabit, yawToFace } from '../creatures/habit.js';
import { Habitat } from '../creatures/habitat.js';
import type { Physics } from '../creatures/physics.js';
import type { Creature, Species } from '../creatures/species.js';
import { Actor } from './actor.js';
import { type Arena, POPULATIONS } from './arena.js';
import type { Balance } from './balance.js';
import { castOf } from './cast.js';
import { isFrozen } from './frozen/pursuits.js';
import { HUNT_MODE } from './hunt/mode.js';
import type { Level } from './level.js';
import type { HuntMode, HuntPursuit, Post } from './pursuit.js';
import { scatter } from './scatter.js';
import { MIDDLE, offsetBetween } from './spots.js';
import { STREAMS } from './streams.js';
import { groundOf } from './terrain/ground-of.js';

/** With the orders, this decides a game to the last bit. All of it is plain data. */
export interface Setup {
  level: Level;
  seed: number;
  lives: number;
  /** The number of the pursuit that its hunters decide by. */
  pursuit: number;
  /** Its hunt figures are those of that pursuit. */
  balance: Balance;
  physics: Physics;
  /** The creatures that the level's names and `random` stand for. */
  roster: readonly Creature[];
}

/** Up the map. */
const PLAYER_FACING: Spot = { x: 0, z: -1 };

/** Who starts where: the player, and then the enemies. */
export function lineUpOf(
  { level, seed, physics, roster }: Pick<Setup, 'level' | 'seed' | 'physics' | 'roster'>,
  ground: Ground,
  hunts: HuntMode = HUNT_MODE,
): { species: Species; spot: Spot; post: Post }[] {
  const cast = castOf(level, roster, physics);
  const spots = scatter(level.size, cast, ground, new Random(seed, STREAMS.scattering));
  const enemyPosts =
    level.mode === 'hunt'
      ? hunts.postsOf({ level, cast, ground, scattered: spots }, seed)
      : spots.map((spot) => ({ stops: [spot], facing: offsetBetween(spot, MIDDLE) }));
  const posts = [{ stops: [MIDDLE], facing: PLAYER_FACING }, ...enemyPosts];
  const casting = new Random(seed, STREAMS.casting);
  return [cast.player, ...cast.enemies].map((candidates, index) => ({
    species: candidates[casting.index(candidates.length)],
    spot: posts[index].stops[0],
    post: posts[index],
  }));
}

/** The state of a new game and, in a hunt level, the hunt that runs on it. */
export function setUp(
  engine: Engine,
  setup: Setup,
  frozen?: HuntMode,
): { arena: Arena; hunt: HuntPursuit | undefined } {
  if (isFrozen(setup) && !frozen) throw new Error(`pursuit ${setup.pursuit} must be loaded first`);
  const hunts = frozen ?? HUNT_MODE;
  const { level, seed, lives, balance } = setup;
  const ground = groundOf(level);
  const habits = new Map<Species, Habit>();
  const placements = lineUpOf(setup, ground, hunts).map(({ species, spot, post }) => {
    const habit = habits.get(species) ?? watchHabit(engine, species);
    habits.set(species, habit);
    return { species, habit, spot, post, yaw: yawToFace(habit, post.facing) };
  });
  const habitat = new Habitat(engine, { placements, ground, seed });
  const actors = habitat.walkers.map((walker, index): Actor => {
    walker.energy = index === 0 ? balance.playerEnergy : balance.enemyEnergy;
    walker.population = POPULATIONS.creatures;
    const actor = new Actor(walker, placements[index].habit);
    actor.heedless = index > 0 && level.mode === 'classic';
    return actor;
  });
  const [player, ...enemies] = actors;
  const arena: Arena = {
    level,
    balance,
    ground,
    habitat,
    actors,
    player,
    enemies,
    living: enemies,
    apples: [],
    random: new Random(seed, STREAMS.rules),
    goal: undefined,
    lives,
    status: 'waiting',
    tick: 0,
    events: [],
  };
  const posts = placements.slice(1).map(({ post }) => post);
  const hunt = level.mode === 'hunt' ? hunts.start(arena, posts, seed) : undefined;
  return { arena, hunt };
}

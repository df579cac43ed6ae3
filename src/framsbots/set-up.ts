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
import { Hunt } from './hunt/hunt.js';
import { type Post, postsOf } from './hunt/posts.js';
import type { Level } from './level.js';
import { scatter } from './scatter.js';
import { MIDDLE, offsetBetween } from './spots.js';
import { groundOf } from './terrain/ground-of.js';

/** With the orders, this decides a game to the last bit. All of it is plain data. */
export interface Setup {
  level: Level;
  seed: number;
  lives: number;
  balance: Balance;
  physics: Physics;
  /** The creatures that the level's names and `random` stand for. */
  roster: readonly Creature[];
}

/** Random streams. Those from 0 up are the brains'. */
const STREAMS = { casting: -1, scattering: -2, rules: -3, posts: -4, hunt: -5 };
/** Up the map. */
const PLAYER_FACING: Spot = { x: 0, z: -1 };

/** Who starts where: the player, and then the enemies. */
export function lineUpOf(
  { level, seed, physics, roster }: Omit<Setup, 'lives' | 'balance'>,
  ground: Ground,
): { species: Species; spot: Spot; post: Post }[] {
  const cast = castOf(level, roster, physics);
  const spots = scatter(level.size, cast, ground, new Random(seed, STREAMS.scattering));
  const enemyPosts =
    level.mode === 'hunt'
      ? postsOf(level, cast, { ground, size: level.size }, spots, new Random(seed, STREAMS.posts))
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
export function setUp(engine: Engine, setup: Setup): { arena: Arena; hunt: Hunt | undefined } {
  const { level, seed, lives, balance } = setup;
  const ground = groundOf(level);
  const habits = new Map<Species, Habit>();
  const placements = lineUpOf(setup, ground).map(({ species, spot, post }) => {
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
  const hunt = level.mode === 'hunt' ? new Hunt(arena, posts, new Random(seed, STREAMS.hunt)) : undefined;
  return { arena, hunt };
}

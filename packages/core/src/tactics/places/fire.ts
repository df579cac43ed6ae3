// A line of fire is not a line of sight: glass stops a shot, smoke does not, and nobody shoots past a friend.

import { mask, optional, or, record, vector } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { metres } from '../../fields/units.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import { meetsSolid } from '../../geometry/solidity.js';
import { distance, type Vector } from '../../math/vector.js';
import { flatDistance, fractionAlong, mix } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { agentIn, GIVEN_AGENT } from '../agents.js';

export const SHOT_OPTIONS = {
  /** A bit for each layer of obstacles that stops a shot. */
  layers: or(mask, ALL_LAYERS),
  /** Metres by which a shot must miss a friend's body or gear. */
  clearance: or(metres, 0.2),
};

export const LINE_OF_FIRE = {
  /** Where the shot starts. */
  from: vector,
  /** Where it is aimed. */
  to: vector,
  /** The one who shoots. Without it, nobody is a friend. */
  agent: optional(GIVEN_AGENT),
  ...SHOT_OPTIONS,
};
/** What `hasLineOfFire` takes. */
export interface LineOfFireOptions extends OptionsOf<typeof LINE_OF_FIRE> {}

/** Metres. A friend with no body is so wide, and reaches so far up and down, since its position may be its feet or its eye. */
const USUAL_RADIUS = 0.3;
const USUAL_REACH = 1.8;
/** Metres from a line within which friends are looked for, which is the most that a body counts for. */
const WIDEST_BODY = 5;
interface Friend {
  position: Vector;
  radius: number;
  /** Metres up and down. */
  reach: number;
}

/** One shooter's lines of fire. Foes and their gear stop none, so one that it has not sensed changes no answer. */
export class Shooter {
  readonly #layers: number;
  readonly #clearance: number;

  constructor(
    readonly world: World,
    readonly agent: Agent | undefined,
    { layers = ALL_LAYERS, clearance = 0.2 } = {},
  ) {
    this.#layers = layers;
    this.#clearance = clearance;
  }

  #isFriend(other: Agent): boolean {
    const { agent, world } = this;
    return !!agent && other !== agent && world.teams.get(agent.team, other.team) === 'friend';
  }

  /** Whether an obstacle stops a shot. */
  isStopped(from: Vector, to: Vector): boolean {
    const filter = { layers: this.#layers, viewer: this.agent };
    // Friends' bodies are minded apart, as are friends who have none.
    return meetsSolid(stateOf(this.world).rays, from, to, filter, ({ obstacle, owner }) =>
      owner ? !!obstacle && this.#isFriend(owner as Agent) : true,
    );
  }

  /** Those who can be in the way of a line that lies within so many metres of a point. */
  friendsAround(center: Vector, radius: number): Friend[] {
    if (!this.agent) return [];
    return this.world
      .within(center, radius + WIDEST_BODY + this.#clearance)
      .filter((other) => this.#isFriend(other))
      .map(({ position, settings: { body } }) => ({
        position,
        radius: (body?.radius || USUAL_RADIUS) + this.#clearance,
        reach: (body?.radius && body.height ? Math.max(body.radius, body.height / 2) : USUAL_REACH) + this.#clearance,
      }));
  }

  isClear(from: Vector, to: Vector, friends = this.friendsAround(mix(from, to, 0.5), distance(from, to) / 2)): boolean {
    return !friends.some((friend) => isInTheWay(friend, from, to)) && !this.isStopped(from, to);
  }
}

/** One who is level with the muzzle or behind it is not, and nor is one beyond the target. */
export function isInTheWay({ position, radius, reach }: Friend, from: Vector, to: Vector): boolean {
  const share = fractionAlong(from, to, position);
  if (share <= 0 || share >= 1) return false;
  const nearest = mix(from, to, share);
  return flatDistance(nearest, position) < radius && Math.abs(nearest.y - position.y) < reach;
}

const checkLine = record(LINE_OF_FIRE);

/**
 * Whether a shot gets from one point to another, with no obstacle and none of the shooter's friends in its way. Smoke
 * and foliage stop it only with `blocksWalking: true`. A friend with no `body` counts as {@value USUAL_RADIUS} m in
 * radius.
 */
export function hasLineOfFire(world: World, options: LineOfFireOptions): boolean {
  stateOf(world);
  const { from, to, agent, ...shot } = checkLine(options, '');
  return new Shooter(world, agent && agentIn(world, agent, 'agent'), shot).isClear(from, to);
}

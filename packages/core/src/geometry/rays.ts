import { ArgumentError, amountOrInfinity, fraction, object, optional, or } from '../fields/checks.js';
import { HIT_FRACTION } from '../kernel/layout/heap.js';
import { SIGHT } from '../kernel/layout/obstacles.js';
import { BULLET_END } from '../kernel/rays/queries.js';
import { writeVector } from '../math/arrays.js';
import { copy } from '../math/directions.js';
import { add, distance, length, scale, subtract, type Vector } from '../math/vector.js';
import type { Obstacle } from './obstacle.js';
import type { ObstacleIndex } from './obstacle-index.js';
import type { StoredObstacle } from './stored-obstacle.js';

export const ALL_LAYERS = -1;

/** A 32-bit engine may find the floor under a target this much too soon, as a share of the coordinates. */
const ROUNDING = 1e-5;
/** As a share of the ray's length, so that far from the origin a wall beside the target still counts. */
const MAX_ROUNDING = 1e-3;

/** A question for your own physics. */
export interface RayQuery<Owner = object> {
  /** Where the ray starts. */
  from: Vector;
  /** Where the ray ends. */
  to: Vector;
  /** The mask of the sensor that asks. */
  layers: number;
  /** Who is looking or listening. What it owns must not count. */
  ignore: Owner | undefined;
}

/** What else the world can tell your physics about a ray. */
export interface RayContext<Owner = object> {
  /** Who is being looked at or listened to, if anyone. */
  target: Owner | undefined;
  /** Whether the world holds a copy of this collider, which must then not count again. */
  isCopied(collider: unknown): boolean;
}

/** Something that your own physics found on a ray. */
export interface RayAnswer<Owner = object> {
  /** Metres from `from`. */
  distance: number;
  /** Whose body it is, if anyone's. */
  owner?: Owner | null;
  /** The share of sight that gets through. Default: as for an obstacle. */
  passes?: number;
  /** The share of sound that gets through. Default: as for an obstacle. */
  passesSound?: number;
  /** Anything of yours, such as the collider. */
  data?: unknown;
}

/** Answers with the nearest hit that `ignore` does not own, or with every hit in any order, or with nothing. */
export type RayTest<Owner> = (
  query: RayQuery<Owner>,
  context?: RayContext<Owner>,
) => RayAnswer<Owner> | readonly RayAnswer<Owner>[] | undefined | null;

/** Where a ray ended. */
export interface RayHit<Owner> {
  /** Where the ray met it. */
  point: Vector;
  /** Metres from the ray's start. */
  distance: number;
  /** Absent for an agent's body, and for what your own ray test found. */
  obstacle: Obstacle | undefined;
  /** Whose body or gear it is, if anyone's. */
  owner: Owner | undefined;
  /** The obstacle's `data`, or that of your ray test's answer. */
  data: unknown;
}

/** What a ray is for, and whom it concerns. */
export interface RayFilter {
  layers: number;
  /** `SIGHT`, the default, or `SOUND`. */
  medium?: number;
  /** The ray passes through what this owns. */
  viewer?: object | undefined;
  /** The ray ends, unblocked, at the first thing that this owns. */
  target?: object | undefined;
  /** The flags of obstacles that do not count. */
  skippedFlags?: number;
  /** For a ray from a lamp. */
  lanternSize?: number;
}

interface Answer {
  /** As a fraction of the ray. */
  at: number;
  owner: object | undefined;
  /** For each medium. */
  passes: [sight: number, sound: number];
  data: unknown;
}

const NO_ANSWERS: readonly Answer[] = [];
const LEVEL_AXES = [
  { x: 1, y: 0, z: 0 },
  { x: 0, y: 0, z: 1 },
];
/** Metres: more than a physics engine's rounding. */
const PAST_SURFACE = 0.005;

const isOpaque = ({ passes }: Answer): boolean => passes[SIGHT] === 0;

/** Casts rays through the obstacles and, if there is one, the user's ray test. */
export class Rays {
  constructor(
    readonly index: ObstacleIndex,
    public test: RayTest<object> | undefined,
  ) {}

  /** The share of sight or sound that gets from one point to another. */
  transmission(from: Vector, to: Vector, filter: RayFilter): number {
    const answers = this.test ? this.#answersOn(from, to, filter, false) : NO_ANSWERS;
    this.#setLine(from, to);
    let end = 1;
    let passed = 1;
    if (answers.length > 0) {
      const { index } = this;
      index.heap.kernel.stopAtOwner(filter.layers, index.ownerNumber(filter.target));
      end = index.heap.doubles[HIT_FRACTION];
      for (const { at, owner, passes } of answers) {
        if (at > end) break;
        if (owner && owner === filter.target) {
          end = at;
          break;
        }
        passed *= passes[filter.medium ?? SIGHT];
      }
      if (passed === 0) return 0;
    }
    this.transmitBatch(1, filter, end);
    return passed * this.index.batch.values[6];
  }

  /** Writes the transmission of the first `count` lines of the index's batch after them, by the obstacles alone. */
  transmitBatch(count: number, filter: RayFilter, end = 1): void {
    const { layers, medium = SIGHT, viewer, target, skippedFlags = 0, lanternSize = 0 } = filter;
    const { index } = this;
    const viewerNumber = index.ownerNumber(viewer);
    const targetNumber = index.ownerNumber(target);
    do
      index.heap.kernel.transmitLines(
        count,
        6 * count,
        end,
        medium,
        layers,
        viewerNumber,
        targetNumber,
        skippedFlags,
        lanternSize,
      );
    while (index.needsRetry());
  }

  /** The first thing that passes at most `maxPasses`, or that the target owns. A bullet has no allowance at its ends. */
  first(from: Vector, to: Vector, maxPasses: number, filter: RayFilter, isBullet = false): RayHit<object> | undefined {
    const { index } = this;
    const { layers, medium = SIGHT, viewer, target, lanternSize = 0 } = filter;
    const answer = this.#answersOn(from, to, filter, isBullet).find(
      ({ passes, owner }) => passes[medium] <= maxPasses || (owner && owner === target),
    );
    this.#setLine(from, to);
    const end = answer?.at ?? BULLET_END;
    const [viewerNumber, targetNumber] = [index.ownerNumber(viewer), index.ownerNumber(target)];
    const slot = index.heap.kernel.castRay(
      isBullet,
      end,
      maxPasses,
      medium,
      layers,
      viewerNumber,
      targetNumber,
      lanternSize,
    );
    const entry = index.entryAt(slot);
    const found = entry?.material ?? answer;
    if (!found) return undefined;
    const at = entry ? index.heap.doubles[HIT_FRACTION] : end;
    const direction = subtract(to, from);
    return {
      point: add(from, scale(direction, at)),
      distance: at * length(direction),
      obstacle: entry && entry.id > 0 ? (entry as StoredObstacle) : undefined,
      owner: found.owner ?? undefined,
      data: found.data,
    };
  }

  #setLine(from: Vector, to: Vector): void {
    const { index } = this;
    index.settle();
    writeVector(index.batch.values, 0, from);
    writeVector(index.batch.values, 3, to);
  }

  /** As `#askTest`, less a lamp's lantern. */
  #answersOn(from: Vector, to: Vector, filter: RayFilter, isBullet: boolean): readonly Answer[] {
    const answers = this.#askTest(from, to, filter, isBullet);
    const wall = filter.lanternSize ? answers.find(isOpaque) : undefined;
    if (!wall || wall.at * distance(from, to) >= (filter.lanternSize as number)) return answers;
    if (!this.#isInLantern(from, filter)) return answers;
    // The test may give only its nearest hit, so it is asked again from just outside.
    const out = wall.at + PAST_SURFACE / distance(from, to);
    const beyond = out < 1 ? this.#askTest(add(from, scale(subtract(to, from), out)), to, filter, isBullet) : [];
    return beyond.map((answer) => ({ ...answer, at: out + answer.at * (1 - out) }));
  }

  /** The user's test tells nothing of shapes, so a lantern is whatever closes in on the lamp from four sides. */
  #isInLantern(lamp: Vector, filter: RayFilter): boolean {
    const { lanternSize = 0 } = filter;
    const shareTo = (axis: Vector, side: number): number =>
      this.#askTest(lamp, add(lamp, scale(axis, side * lanternSize)), filter, false).find(isOpaque)?.at ?? 1;
    return LEVEL_AXES.every((axis) => shareTo(axis, 1) + shareTo(axis, -1) < 1);
  }

  /** What the user's test finds on a ray, nearest first, less what the viewer owns. */
  #askTest(from: Vector, to: Vector, { layers, viewer, target }: RayFilter, isBullet: boolean): readonly Answer[] {
    const { isCopied } = this.index;
    const hasLength = from.x !== to.x || from.y !== to.y || from.z !== to.z;
    const result = hasLength
      ? this.test?.({ from: copy(from), to: copy(to), layers, ignore: viewer }, { target, isCopied })
      : undefined;
    if (!result) return NO_ANSWERS;
    const rayLength = distance(from, to);
    const isList = Array.isArray(result);
    const answers = (isList ? result : [result]).map((answer) => checkAnswer(answer, rayLength));
    if (!isList && viewer && answers[0].owner === viewer) {
      throw new ArgumentError('raycast', 'must skip what `ignore` owns, or else return an array of every hit');
    }
    const last = isBullet ? BULLET_END : 1 - Math.min(MAX_ROUNDING, ROUNDING * (1 + length(to) / rayLength));
    return answers.filter(({ at, owner }) => at <= last && !(viewer && owner === viewer)).sort((a, b) => a.at - b.at);
  }
}

function checkAnswer(value: unknown, rayLength: number): Answer {
  const answer = object(value, 'raycast result');
  return {
    at: amountOrInfinity(answer.distance, 'raycast result.distance') / rayLength,
    owner: optional(object)(answer.owner, 'raycast result.owner'),
    passes: [
      or(fraction, 0)(answer.passes, 'raycast result.passes'),
      or(fraction, 0.5)(answer.passesSound, 'raycast result.passesSound'),
    ],
    data: answer.data,
  };
}

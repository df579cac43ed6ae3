// Where to shelter and where to hide. Weights are in metres: how much further one would walk for a whole unit of the measure.

import { oneOf, optional, or, record } from '../../fields/checks.js';
import type { OptionsOf, ValueOf } from '../../fields/field.js';
import { floorPoint, metres, vertical } from '../../fields/units.js';
import { copy } from '../../math/directions.js';
import { add, distance, scale, type Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import { flatDistance, mix, raised } from '../../navigation/floor/plane.js';
import { slide } from '../../navigation/floor/walk.js';
import type { World } from '../../world/world.js';
import { LineBatch } from '../sight.js';
import { tooNear } from './approach.js';
import { isClaimed } from './claims.js';
import { isInTheWay, SHOT_OPTIONS, Shooter } from './fire.js';
import { type Candidate, measureOf, ownMeasure } from './measures.js';
import { PLACE_FIELDS, PLACE_OPTIONS, type Place, type PlaceOptions, Question } from './query.js';
import { checkWatchers, WATCHERS, type Watcher } from './watchers.js';

export const HIDING_OPTIONS = {
  ...PLACE_OPTIONS,
  threats: WATCHERS,
  width: or(metres, 0.6),
};
/** What `findHidingPlace` takes. */
export interface HidingOptions extends PlaceOptions {
  /** The eyes to hide from. An agent stands for its eye, since it can turn, where the asker knows it to be. */
  threats: readonly Watcher[];
  /** Metres across the body. A place that hides its sides too is preferred. Default: {@value HIDING_OPTIONS.width}. */
  width?: number;
}

const FROM_COVER = {
  /** Metres above the floor from which one looks and shoots when standing. */
  peekHeight: vertical(or(metres, 1.5), 1),
  ...SHOT_OPTIONS,
};
export const COVER_OPTIONS = { ...HIDING_OPTIONS, ...FROM_COVER };
/** What `findCover` takes. */
export interface CoverOptions extends HidingOptions, OptionsOf<typeof FROM_COVER> {}

const PEEK = record({
  /**
   * A point of the floor that sees a threat from `peekHeight`. It is a short, straight walk from the cover, and nobody
   * else has claimed it.
   */
  position: floorPoint,
  /** `over` is standing up where it is, and `round` a step aside. */
  kind: oneOf('over', 'round'),
});
/** Where to shoot from, beside some cover. */
export interface Peek extends ValueOf<typeof PEEK> {}

export const COVER = record({ ...PLACE_FIELDS, peek: optional(PEEK) });
/** A place to fight from. */
export interface Cover extends Place {
  /** Where a threat can be seen and shot at. There is none only if no cover nearby has one. */
  peek: Peek | undefined;
}

/** Metres within which something must stand between, unless places are farther apart. */
const CLOSE = 1.5;
/** Metres of a threat's step, and of the few steps that a hider allows for. */
const STEP = 1;
const FEW_STEPS = 2;
/** Metres aside at which a peek is tried, and by which it goes further, so that one who stops short still has its line. */
const SIDESTEPS = [0.3, 0.6, 0.9, 1.2];
const LEAN = 0.3;
/** A place with nothing close round it will do to hide in only with less light than this. */
const DARK = 0.25;

const D = Math.SQRT1_2;
const COMPASS = [1, 0, D, D, 0, 1, -D, D, -1, 0, -D, -D, 0, -1, D, -D].flatMap((x, i, all) =>
  i % 2 === 0 ? { x, y: 0, z: all[i + 1] } : [],
);

const lines = new LineBatch();
const checkCover = record(COVER_OPTIONS);
const checkHiding = record(HIDING_OPTIONS);

/** For each point, and each way of the compass: 1 if it is open for so many metres. */
function openWays(world: World, points: readonly Vector[], reach: number): Uint8Array {
  for (const point of points)
    for (const { x, z } of COMPASS) lines.add(point, point.x + reach * x, point.y, point.z + reach * z);
  return lines.clear(world);
}

/** Where eyes would be after a step any way that no wall stops. */
function stepsOf(world: World, eyes: readonly Vector[], reach: number): Vector[] {
  const isOpen = openWays(world, eyes, reach);
  return eyes.flatMap((eye) => COMPASS.map((way) => add(eye, scale(way, reach)))).filter((_, i) => isOpen[i]);
}

/**
 * Finds where one who shelters at a place can shoot from, at the nearest threat that it can. One who can shoot
 * over its cover comes up `shuffle` metres along it, if it can.
 */
export function peeker(
  question: Question,
  shooter: Shooter,
  eyes: readonly Vector[],
  peekHeight: number,
  shuffle = 0,
): (candidate: Candidate) => { peek: Peek; eye: Vector } | undefined {
  const { world, graph, claims, tolls, stride } = question;
  const canShoot = (point: Vector, eye: Vector): boolean => {
    const muzzle = raised(point, peekHeight);
    lines.add(muzzle, eye.x, eye.y, eye.z);
    return lines.clear(world)[0] === 1 && !shooter.isStopped(muzzle, eye);
  };
  const aside = ({ place, position }: Candidate, eye: Vector, left: number): Vector => {
    const at = graph.lattice.footingOf(place);
    const across = (left * stride) / (flatDistance(position, eye) || 1);
    slide(graph.space.mesh, at, at.x + (at.z - eye.z) * across, at.z - (at.x - eye.x) * across, tolls);
    return copy(at);
  };
  return (candidate) => {
    const { position } = candidate;
    for (const eye of eyes.toSorted((a, b) => distance(a, position) - distance(b, position))) {
      if (canShoot(position, eye)) {
        const along = shuffle > 0 ? [shuffle, -shuffle].map((left) => aside(candidate, eye, left)) : [];
        const spot = along.find((point) => distance(point, position) > shuffle / 2 && canShoot(point, eye));
        return { peek: { position: spot ?? copy(position), kind: 'over' }, eye };
      }
      for (const step of SIDESTEPS) {
        for (const side of [1, -1]) {
          if (!canShoot(aside(candidate, eye, side * step), eye)) continue;
          const out = aside(candidate, eye, side * (step + LEAN));
          if (canShoot(out, eye) && !isClaimed(claims, out)) return { peek: { position: out, kind: 'round' }, eye };
        }
      }
    }
    return undefined;
  };
}

/** A near place to fight from: close behind something, hidden even if a threat takes a step, and with somewhere to peek. */
export function findCover(world: World, floor: Floor, options: CoverOptions): Cover | undefined {
  const { threats, width, peekHeight, layers, clearance, ...query } = checkCover(options, '');
  const question = new Question(world, floor, query);
  const { agent, height, stride } = question;
  const eyes = checkWatchers(world, agent, threats, 'threats').map(({ eye }) => eye);
  const shooter = new Shooter(world, agent, { layers, clearance });
  const peekFrom = peeker(question, shooter, eyes, peekHeight);
  const peeks = new Map<number, ReturnType<typeof peekFrom>>();
  const isSheltered = ({ position }: Candidate): boolean => {
    const point = raised(position, height);
    const eye = eyes.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
    return shooter.isStopped(point, mix(point, eye, Math.min(1, Math.max(CLOSE, stride) / distance(eye, point) || 1)));
  };
  const hasNoPeek = (candidate: Candidate): boolean =>
    !peeks.set(candidate.place, peekFrom(candidate)).get(candidate.place);
  const stepToPeek = ({ place, position }: Candidate): number =>
    distance(peeks.get(place)?.peek.position ?? position, position);
  const isFriendInTheWay = ({ place }: Candidate): boolean => {
    const found = peeks.get(place);
    if (!found) return false;
    const [muzzle, { eye }] = [raised(found.peek.position, peekHeight), found];
    const friends = shooter.friendsAround(mix(muzzle, eye, 0.5), distance(muzzle, eye) / 2);
    return friends.some((friend) => isInTheWay(friend, muzzle, eye));
  };
  const afterAStep = question.sight('', stepsOf(world, eyes, STEP), {});
  // The first two outweigh any usual walk: cover that fails them is only better than none.
  const fighting = [
    measureOf('seen after a step', (candidates) => afterAStep.valuesOf(candidates).map(Math.ceil), { weight: -30 }),
    ownMeasure('nowhere to peek', hasNoPeek, { weight: -40 }),
    ownMeasure('step to peek', stepToPeek, { max: Infinity, weight: -1, isLength: true }),
    ownMeasure('friend in the line of fire', isFriendInTheWay, { weight: -4 }),
  ];
  const best = question.best(
    [
      question.sight('sight', eyes, { max: 0 }),
      ...(eyes.length > 0 ? [ownMeasure('close behind something', isSheltered, { min: 1 }), ...fighting] : []),
      question.sight('exposure', eyes, { width, weight: -6 }),
      question.test({ name: 'distance from threats', measure: 'distance', points: eyes, weight: 1, cap: 4 }),
      question.test({ measure: 'walk', weight: -1 }),
    ],
    tooNear(query.position, eyes),
  );
  return best && { ...best.answer, peek: peeks.get(best.place)?.peek };
}

/**
 * A place to stay out of sight in: a nook or in the dark, far from the threats, and hidden even if they take a few
 * steps. It is never a lit place with nothing near it.
 */
export function findHidingPlace(world: World, floor: Floor, options: HidingOptions): Place | undefined {
  const { threats, width, ...query } = checkHiding(options, '');
  const question = new Question(world, floor, query);
  const eyes = checkWatchers(world, question.agent, threats, 'threats').map(({ eye }) => eye);
  const opennessOf = ({ position }: Candidate): number => {
    const point = raised(position, question.height);
    const open = openWays(world, [point], Math.max(CLOSE, question.stride)).reduce((sum, isOpen) => sum + isOpen, 0);
    return open === COMPASS.length && world.lights.at(point) >= DARK ? Infinity : open / COMPASS.length;
  };
  return question.best(
    [
      question.sight('sight', eyes, { max: 0 }),
      ownMeasure('openness', opennessOf, { max: 1, weight: -20 }),
      question.sight('exposure', eyes, { width, weight: -20 }),
      question.sight('exposure if they move', stepsOf(world, eyes, FEW_STEPS), { weight: -20 }),
      question.test({ measure: 'light', weight: -20 }),
      question.test({ name: 'distance from threats', measure: 'distance', points: eyes, weight: 1.5, cap: 20 }),
      question.test({ measure: 'walk', weight: -1 }),
    ],
    tooNear(query.position, eyes),
  )?.answer;
}

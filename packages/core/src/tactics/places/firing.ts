// Where to shoot from. Weights are in metres: how much further one would walk for a whole unit of the measure.

import { ArgumentError, between, optional, or, record, vector } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { metres, metresOrInfinity } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import { flatDistance, raised } from '../../navigation/floor/plane.js';
import { angleBetween } from '../../senses/sight/view.js';
import type { World } from '../../world/world.js';
import { tooNear } from './approach.js';
import { SHOT_OPTIONS, Shooter } from './fire.js';
import { type Candidate, type Measure, ownMeasure } from './measures.js';
import { PLACE_OPTIONS, type Place, type PlaceOptions, Question } from './query.js';
import { checkWatchers, WATCHERS } from './watchers.js';

const AIM = {
  /** The point to hit. */
  target: vector,
  /** The least metres from the target. */
  minRange: or(metres, 3),
  /** The most metres from the target. */
  maxRange: or(metresOrInfinity, 20),
  ...SHOT_OPTIONS,
};
export const FIRING_OPTIONS = { ...PLACE_OPTIONS, ...AIM };
/** What `findFiringPosition` takes. */
export interface FiringOptions extends PlaceOptions, OptionsOf<typeof AIM> {}

const FLANK = {
  /** Those whom the target faces, as points or agents. Default: the one who asks. */
  front: optional(WATCHERS),
  /** The least degrees round the target from every one of `front`. A right angle is preferred. */
  minAngle: or(between(0, 180), 60),
};
export const FLANKING_OPTIONS = { ...FIRING_OPTIONS, ...FLANK, within: or(metresOrInfinity, 30) };
/** What `findFlankingPosition` takes. */
export interface FlankingOptions extends FiringOptions, OptionsOf<typeof FLANK> {
  /** Metres on foot within which to look. May be `Infinity`. Default: {@value FLANKING_OPTIONS.within}. */
  within?: number;
}

/** Degrees round the target past which a flank is no better. */
const SQUARE_ON = 90;

const checkFiring = record(FIRING_OPTIONS);
const checkFlanking = record(FLANKING_OPTIONS);

function firingMeasures(question: Question, { target, minRange, maxRange, ...shot }: ValuesOf<typeof AIM>): Measure[] {
  if (minRange > maxRange)
    throw new ArgumentError('minRange', ({ figure }) => `must not be above maxRange, which is ${figure(maxRange)}`);
  const { world, agent, height, position, within } = question;
  const shooter = new Shooter(world, agent, shot);
  const friends = shooter.friendsAround(target, Math.min(maxRange, flatDistance(position, target) + within));
  const points = [target];
  const canShoot = (candidate: Candidate): boolean =>
    shooter.isClear(raised(candidate.position, height), target, friends);
  return [
    question.test({ name: 'range', measure: 'distance', points, min: minRange, max: maxRange }),
    question.sight('sight', points, { min: 1 }),
    ownMeasure('line of fire', canShoot, { min: 1 }),
    question.sight('exposure when ducking', points, { height: height / 2, weight: -4 }),
    question.sight('exposure a step aside', points, { width: 2, weight: -6 }),
    question.test({ measure: 'walk', weight: -1 }),
  ];
}

/** A near place with a clear shot from `height`, and if possible with something to duck behind or step behind. */
export function findFiringPosition(world: World, floor: Floor, options: FiringOptions): Place | undefined {
  const given = checkFiring(options, '');
  const question = new Question(world, floor, given);
  return question.best(firingMeasures(question, given))?.answer;
}

/** A firing position well round the target from its front, whose shortest way keeps clear of it. */
export function findFlankingPosition(world: World, floor: Floor, options: FlankingOptions): Place | undefined {
  const given = checkFlanking(options, '');
  const { position, target, minAngle } = given;
  const question = new Question(world, floor, given);
  const bearingOf = ({ x, z }: Vector): Vector => ({ x: x - target.x, y: 0, z: z - target.z });
  const known = checkWatchers(world, question.agent, given.front ?? [], 'front').map(({ eye }) => eye);
  const front = (known.length > 0 ? known : [position])
    .filter((point) => flatDistance(point, target) > 0)
    .map(bearingOf);
  const angleOf = (candidate: Candidate): number =>
    flatDistance(candidate.position, target) === 0
      ? 0
      : front.reduce((least, bearing) => Math.min(least, angleBetween(bearing, bearingOf(candidate.position))), 180);
  return question.best(
    [
      ownMeasure('angle', angleOf, { min: minAngle, max: 180, weight: 0.2, cap: SQUARE_ON }),
      ...firingMeasures(question, given),
    ],
    tooNear(position, [target], true),
  )?.answer;
}

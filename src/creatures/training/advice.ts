import type { Model } from '../../genetics/model.js';
import { goalsReached, type TrialResult } from '../trial.js';
import type { Anatomy } from './gait.js';
import type { Session } from './session.js';
import { bendCandidates, MOST_MUSCLES } from './sites.js';

/** Slower than this, m/s, a creature is not walking. */
const SLOWEST_WALK = 0.25;
/** A gait needs two muscles out of step, and steering takes a third. */
const FEWEST_MUSCLES = 3;
/** Half of a part's usual friction. */
const SLIPPERY = 0.2;
/** A search shorter than this often fails on a body that could learn. */
const FAIR_EFFORT = 0.1;

function hasFork({ joints, parts }: Model): boolean {
  const sticksAt = parts.map(() => 0);
  for (const { from, to } of joints) for (const part of [from, to]) sticksAt[part]++;
  return sticksAt.some((count) => count > 2);
}

type Failure = 'walk' | 'keep to the ground' | 'steer well enough to play';

function failureIn(result: TrialResult): Failure {
  if (result.flung) return 'keep to the ground';
  // One that circles while unsteered is slow too, but reaches goals.
  return result.speed < SLOWEST_WALK && goalsReached(result) === 0 ? 'walk' : 'steer well enough to play';
}

/** The likeliest cause comes first: what makes walking impossible, then too short a search, then the shape. */
function remedyFor({ model, sites, twins }: Anatomy, failure: Failure, { options, stopped }: Session): string {
  if (bendCandidates(sites).length === 0) {
    return options.keepMuscles
      ? 'It has no bend muscle; let training add muscles.'
      : 'It has no stick that can bend; add some to its ends.';
  }
  if (sites.length < FEWEST_MUSCLES) {
    return options.keepMuscles
      ? 'It has too few muscles to both push and steer; let training add more.'
      : 'It has too few joints to both push and steer; add a pair of limbs.';
  }
  if (model.parts.every(({ friction }) => friction < SLIPPERY)) return 'All of it slides; make its feet grip.';
  if (stopped || (options.effort ?? 1) < FAIR_EFFORT) return 'The search was short; train it for longer.';
  if (failure === 'keep to the ground')
    return 'It throws itself into the air; shorten its limbs, or aim for a lower pace.';
  if (options.keepMuscles) return 'Its own muscles may not be enough; let training add more.';
  if (model.joints.length >= model.parts.length)
    return 'Its loops brace it stiff; open one, or add limbs that swing freely.';
  if (model.joints.length > MOST_MUSCLES) return 'It has more sticks than training can give muscles to; remove some.';
  if (!hasFork(model)) return 'It has no limbs, and nothing to stop it rolling; add a pair near each end.';
  if (!twins) return 'It is lopsided, so it veers; make its left and right sides alike.';
  return failure === 'walk'
    ? 'Its limbs get no purchase; give each a second stick that reaches down, and make its feet grip.'
    : 'It needs a firmer stance to turn on; set its feet wider apart, and give it a waist between its front and hind limbs.';
}

/** What a creature that is not fit to play failed to learn, and the one change most likely to help. */
export function adviceFor(anatomy: Anatomy, result: TrialResult, session: Session): string {
  const failure = failureIn(result);
  return `This body did not learn to ${failure}. ${remedyFor(anatomy, failure, session)}`;
}

import type { Model, Neuron } from '../../genetics/model.js';
import { isMuscle } from '../brain.js';
import type { Species } from '../species.js';
import {
  type Anatomy,
  BRAIN_STEPS_PER_SECOND,
  COSINE_PHASE,
  type Gait,
  rangeOf,
  type Stroke,
  stillStroke,
} from './gait.js';
import type { Style } from './gait-space.js';
import type { LineageOptions } from './lineage.js';
import { cosineBetween, matchJoints } from './match-joints.js';
import { axisOf, bendCandidates } from './sites.js';

/** A change is small if at least this share of the old muscles, and of the new sticks, are in both bodies. */
const LEAST_SHARED = 0.6;
/** Mirrored muscles whose swings correlate this well, one way or the other, were trained as a pair. */
const PAIRED = 0.9;

/** A muscle of a trained brain. The bend muscle has no `reach` of its own. */
interface TrainedMuscle {
  muscle: Neuron;
  stroke: Stroke;
  reach?: number;
}

/** The reverse of `creatureWith`, for one muscle. Nothing if it is not wired as training wires it. */
function readMuscle(muscle: Neuron, { neurons }: Model, bend: number): TrainedMuscle | undefined {
  const stroke = stillStroke();
  if (muscle === neurons[bend]) return { muscle, stroke };
  if (muscle.inputs.length !== 1) return undefined;
  const [{ from: mixer, weight: scale }] = muscle.inputs;
  if (neurons[mixer].class !== 'N' || neurons[mixer].params.in !== 0 || scale <= 0) return undefined;
  for (const { from, weight } of neurons[mixer].inputs) {
    const source = neurons[from];
    if (from === bend) stroke.follow = weight;
    else if (source.class === '*') stroke.rest = weight;
    else if (source.class === 'Sin') stroke[source.params.t === COSINE_PHASE ? 'cosine' : 'sine'] = weight;
    else return undefined;
  }
  return { muscle, stroke, reach: scale * rangeOf(muscle.class) };
}

const turned = ({ rest, sine, cosine, follow }: Stroke, sign: number): Stroke => ({
  rest: sign * rest,
  sine: sign * sine,
  cosine: sign * cosine,
  follow: sign * follow,
});

function styleOf({ strokes, bend }: Gait, { twins }: Anatomy): Style {
  if (twins?.[bend].site !== bend) return 'free';
  let together = 0;
  let swing = 0;
  strokes.forEach(({ sine, cosine }, site) => {
    const twin = strokes[twins[site].site];
    together += twins[site].sign * (sine * twin.sine + cosine * twin.cosine);
    swing += sine * sine + cosine * cosine;
  });
  if (together > PAIRED * swing) return 'bound';
  return together < -PAIRED * swing ? 'alternate' : 'free';
}

/**
 * Carries a trained creature's gait over to a body that is a little different: a muscle that is still there keeps its
 * stroke, and a new one starts still. Nothing if the brain is not of training's making, or the bodies share too little.
 */
export function inheritGait({ creature, model }: Species, anatomy: Anatomy): LineageOptions | undefined {
  const { bend: oldBend } = creature;
  const clock = model.neurons.find((neuron) => neuron.class === 'Sin');
  const [likeliestBend] = bendCandidates(anatomy.sites);
  if (oldBend === undefined || !clock || likeliestBend === undefined) return undefined;
  const steerer = model.neurons[oldBend];
  const muscles = model.neurons.filter(isMuscle);
  const trained = muscles.flatMap((muscle) => readMuscle(muscle, model, oldBend) ?? []);
  const reach = trained.find((each) => each.reach)?.reach;
  if (!reach || steerer.joint === undefined) return undefined;

  const oldJointOf = matchJoints(model, anatomy.model, model.joints[steerer.joint].from);
  let bend = likeliestBend;
  let shared = 0;
  const strokes = anatomy.sites.map((site, index) => {
    const joint = oldJointOf.get(site.joint);
    const old = trained.find(({ muscle }) => muscle.class === site.class && muscle.joint === joint);
    if (!old || joint === undefined) return stillStroke();
    shared++;
    const sign = cosineBetween(site.axis, axisOf(model, joint, site.class)) < 0 ? -1 : 1;
    if (old.muscle !== steerer) return turned(old.stroke, sign);
    bend = index;
    return { ...old.stroke, follow: (sign * steerer.params.r * rangeOf('|')) / reach };
  });
  if (Math.min(shared / muscles.length, oldJointOf.size / anatomy.model.joints.length) < LEAST_SHARED) return undefined;

  const tempo = (clock.params.f0 * BRAIN_STEPS_PER_SECOND) / (2 * Math.PI);
  const start = { tempo, reach, power: steerer.params.p, bend, strokes };
  return { anatomy, start, style: styleOf(start, anatomy), exercise: 'course' };
}

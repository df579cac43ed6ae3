import {
  type BodyPlan,
  buildPlan,
  type Creature,
  DEFAULT_STEERING,
  surpriseBody,
} from '../../src/creatures/internal.js';
import { writeModel } from '../../src/genetics/internal.js';

export interface Starter {
  creature: Creature;
  note: string;
}

const starter = (name: string, genotype: string, note: string): Starter => ({
  creature: { name, genotype, ...DEFAULT_STEERING },
  note,
});

const shaped = (name: string, plan: BodyPlan, note: string): Starter =>
  starter(name, writeModel(buildPlan(plan)), note);

/** A pair of legs whose feet stand `back` metres behind their hip. */
const legs = (hip: number, back = 0): BodyPlan['legs'][number] => ({ hip, foot: { x: back, y: 1.35, z: -0.75 } });

/** Bodies to reshape by hand. The first is a new visitor's draft. */
export const STARTING_SHAPES: readonly Starter[] = [
  shaped(
    'Lizard',
    { spine: [0.8, 0.9, 0.9, 0.9], headRise: 0.3, legs: [legs(1, -0.25), legs(3, 0.25)] },
    'Four legs with knees.',
  ),
  shaped('Spine', { spine: [0.8, 1, 1, 0.9], headRise: 0.3, legs: [] }, 'Nothing yet but a back to pull legs from.'),
  shaped('Beetle', { spine: [0.7, 0.9, 0.9], legs: [legs(1, -0.6), legs(2), legs(3, 0.6)] }, 'Six legs.'),
  shaped(
    'Crab',
    { spine: [0.8, 0.8], headRise: 0.3, legs: [legs(1, -0.95), legs(1, 0.95)] },
    'Four legs from one hip.',
  ),
  shaped('Tadpole', { spine: [0.8, 0.9, 0.9, 0.8], headRise: 0.3, legs: [legs(1)] }, 'Two legs and a long tail.'),
];

const SURPRISE_NAMES = ['Pip', 'Moss', 'Bramble', 'Noodle', 'Wobble', 'Sprig', 'Tumble', 'Pickle', 'Fidget', 'Clover'];

export const surprise = (seed: number): Creature =>
  starter(SURPRISE_NAMES[seed % SURPRISE_NAMES.length], surpriseBody(seed), '').creature;

/** All that Open offers to begin from. The later ones show what can be written in f1 and f9. */
export const STARTERS: readonly Starter[] = [
  ...STARTING_SHAPES,
  starter(
    'Paddler',
    'X[Sin,f0:0.04][Sin,f0:0.04,t:1.6]\n(X[|,-2:0.3]FX,\n X[|,-3:0.2]X[|,-3:0.3]lX,\n X[|,-5:-0.3]FX)',
    'A brain small enough to read. It gets nowhere until it is trained.',
  ),
  starter('Newt', 'lX(RRlX(X,),XX(RRlX(X,),lXlX,rrlX(,X)),rrlX(,X))', 'Four legs and a tail.'),
  starter('Starfish', 'XX(XX,XX,XX,XX)', 'Five arms, and no front.'),
  starter('Mudskipper', 'X(RRlX(X,),XX,rrlX(,X))', 'Two legs and a tail.'),
  starter('Hook', 'XX(X,CCXXX)', 'Lopsided and flat, so it needs longer.'),
  starter('Kite', '/*9*/RFLBBBRR', 'A closed loop in f9, and a hard one to teach.'),
];

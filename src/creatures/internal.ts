// What the app may use of this folder. Unlike `index.ts`, it is not published, and changes freely.
// `loadEngine` is left out, since it brings MuJoCo with it: only workers may load that.

export { toYUp, toZUp } from './axes.js';
export type { Body } from './body.js';
export { isMuscle, silentClasses } from './brain.js';
export { BUILT_IN_CREATURES } from './built-in.js';
export { storedCreature, writeCreature } from './creature-file.js';
export { type CreatureEntry, type CreatureList, readCreatures } from './creature-list.js';
export type { Engine } from './engine.js';
export type { Ground, Hills, Spot } from './ground.js';
export { watchHabit, yawToFace } from './habit.js';
export { Habitat } from './habitat.js';
export { toMjcf } from './mjcf/export.js';
export { PHYSICS, TICKS_PER_SECOND } from './physics.js';
export { type BodyPlan, buildPlan } from './shaping/body-plan.js';
export { type Design, designOf } from './shaping/design.js';
export { type Edit, edited, FRICTIONS } from './shaping/edits.js';
export { unit } from './shaping/hinges.js';
export { neighboursIn } from './shaping/limbs.js';
export { Midline } from './shaping/midline.js';
export { variationsOf } from './shaping/variation.js';
export { walkAlone } from './solo.js';
export { type Creature, DEFAULT_STEERING, type Species, speciesOf } from './species.js';
export { surpriseBody } from './surprise.js';
export { runTrainingJob, type TrainingJob } from './training/jobs.js';
export { DEFAULT_PACE, type TrainingProgress } from './training/session.js';
export { goalsReached, isPlayable, type TrainingResult, train } from './training/train.js';
export { GOAL_COUNT, GOAL_DISTANCE, GOAL_TIME_LIMIT, type TrialResult } from './trial.js';
export type { Walker } from './walker.js';

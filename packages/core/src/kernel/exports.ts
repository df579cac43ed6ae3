// What the kernel offers, as WebAssembly and as its twin.
export { findException } from './agents/attitudes.js';
export { nextFlagged } from './agents/flags.js';
export { keepGlimpses, measureVelocities } from './agents/motion.js';
export { findHearers, findWithin } from './agents/neighbours.js';
export { buildAgentTree, followChanges, insertAgent, removeAgent } from './agents/tree-build.js';
export { refitAgentTree } from './agents/tree-refit.js';
export { checkMeter, dropMeter, loseSight, openMeter, setClue } from './commit/contacts.js';
export { draftTruth, dropFact, remember } from './commit/facts.js';
export { endGraces } from './commit/rivals.js';
export { findContact, leaveRuns, openContact, packRuns, trimRun } from './commit/runs.js';
export { commitSightings, commitTheRest, measureSightings } from './commit/viewers.js';
export { castRay, stopAtOwner, transmitLines } from './rays/queries.js';
export { findLamps, measureLightAt, measureLightOn } from './sight/light.js';
export { seePoints, zonesAtPoint, zonesHolding } from './sight/points.js';
export { querySight } from './sight/query.js';
export { startSight } from './sight/start.js';
export { sortPairs } from './sort-pairs.js';

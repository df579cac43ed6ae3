export type { SceneObstacles } from '../shared/scene-copy.js';
export { addObstacles } from './add-obstacles.js';
export { follow } from './follow.js';
export { SensesHelper } from './senses-helper.js';

export { addObstacles, type SceneObstacles } from './add-obstacles.js';
export { follow } from './follow.js';
export { SensesHelper } from './senses-helper.js';

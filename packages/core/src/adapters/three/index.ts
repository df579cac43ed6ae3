export type { DriveOptions } from '../shared/drive.js';
export type { FollowOptions } from '../shared/follow.js';
export type { ObstacleTarget, SceneObstacleOptions, SceneObstacles } from '../shared/scene-copy.js';
export { addObstacles } from './add-obstacles.js';
export { drive } from './drive.js';
export { follow } from './follow.js';
export { SensesHelper } from './senses-helper.js';

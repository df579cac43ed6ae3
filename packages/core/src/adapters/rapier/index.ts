export { rapierRaycast } from './raycast.js';

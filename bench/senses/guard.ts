// A guard as a stealth game sets one up: an eye in the head, a meter, and a body that can be half hidden.
import { SIGHT } from './city.js';

/** Metres from the ground to the centre of a body. */
export const CENTRE_HEIGHT = 0.9;
export const EYE = { x: 0, y: 0.7, z: 0.2 };
/** Head, chest and knees, above the centre. */
export const POINT_HEIGHTS = [0.7, 0.25, -0.45];

export const GUARD = {
  sight: { ...SIGHT, eye: EYE, noticeTime: 0.5 },
  body: { points: POINT_HEIGHTS.map((y) => ({ x: 0, y, z: 0 })) },
};

// Counts the walls among the faces of meshes that a ray crosses. A lone sheet is a wall, and so are the way into a
// solid and the way out together. The faces are kept in the second half of `CROSSINGS`, in the order of their places.
import { byteLengthOf, doublesOf } from '../blocks.js';
import { CLOSED_PART, PART_KIND, TWISTED_PART } from '../layout/bvh.js';
import { CROSSINGS, CROSSINGS_OVERFLOWED } from '../layout/heap.js';
import { OBSTACLE_ID } from '../layout/obstacles.js';
import { copyDoubles, doubles, type int, ints, smaller } from '../memory.js';
import { addFilter, SAME_PLACE } from './crossings.js';
import { partOf, partRowOf } from './parts.js';
import type { Trace } from './trace.js';

/** Metres along a ray within which opposite faces are the two sides of a wall, though they do not hang together. */
const THIN_WALL = 0.5;
/** No mesh has so many parts. */
const PARTS_PER_OBSTACLE: number = 67108864;

// A face's doubles.
const PLACE = 0;
/** Tells its part from every other in the world. */
const PART = 1;
/** The share that it passes: positive if the ray meets its front, and negative for its back. */
const SIDE = 2;
const KIND = 3;
/** 1 while it is the near side of a wall whose far side has not come. */
const IS_WAITING = 4;
const FACE_DOUBLES = 5;

/** @inline */
function firstFace(): int {
  return doublesOf(CROSSINGS) + (byteLengthOf(CROSSINGS) >> 4);
}

function comesAfter(face: int, place: number, part: number, side: number): boolean {
  if (doubles[face + PLACE] !== place) return doubles[face + PLACE] > place;
  return doubles[face + PART] !== part ? doubles[face + PART] > part : doubles[face + SIDE] > side;
}

/** Notes the triangle in `trace.hit`. */
export function addFace(trace: Trace, mesh: int, triangle: int): void {
  if (16 * FACE_DOUBLES * (trace.faceCount + 1) > byteLengthOf(CROSSINGS)) {
    ints[CROSSINGS_OVERFLOWED] = 1;
    return;
  }
  const segment = trace.segmentInMesh;
  const partInMesh = partOf(mesh, triangle);
  const kind = ints[partRowOf(mesh, partInMesh) + PART_KIND];
  const part = PARTS_PER_OBSTACLE * doubles[segment.shape + OBSTACLE_ID] + partInMesh;
  const side = trace.hit.facing > 0 || kind === TWISTED_PART ? trace.passes : -trace.passes;
  const first = firstFace();
  let face = first + FACE_DOUBLES * trace.faceCount++;
  for (; face > first && comesAfter(face - FACE_DOUBLES, trace.hit.fraction, part, side); face -= FACE_DOUBLES) {
    copyDoubles(face - FACE_DOUBLES, face, FACE_DOUBLES);
  }
  doubles[face + PLACE] = trace.hit.fraction;
  doubles[face + PART] = part;
  doubles[face + SIDE] = side;
  doubles[face + KIND] = kind;
  doubles[face + IS_WAITING] = 0;
}

/** Whether one of the faces from `start` up to `face` is the same, as are the triangles that meet at a seam. */
function isRepeated(start: int, face: int): boolean {
  for (let other = start; other < face; other += FACE_DOUBLES) {
    if (doubles[other + PART] === doubles[face + PART] && doubles[other + SIDE] === doubles[face + SIDE]) return true;
  }
  return false;
}

/** An open part, such as a hill or a house with no floor, has its inside behind its faces. */
function boundSameSolid(near: int, far: int): boolean {
  if (doubles[near + PART] !== doubles[far + PART]) return false;
  if (doubles[far + KIND] === TWISTED_PART) return true;
  return (
    doubles[near + SIDE] === -doubles[far + SIDE] && (doubles[far + KIND] === CLOSED_PART || doubles[near + SIDE] > 0)
  );
}

/** The waiting face before `end` whose wall ends at `face`, or 0. `thin` is a fraction of the segment. */
function nearSideOf(face: int, end: int, thin: number): int {
  let loose = 0;
  for (let near = end - FACE_DOUBLES, first = firstFace(); near >= first; near -= FACE_DOUBLES) {
    if (doubles[near + IS_WAITING] === 0) continue;
    if (boundSameSolid(near, face)) return near;
    const isClose = doubles[face + PLACE] - doubles[near + PLACE] < thin;
    if (loose === 0 && isClose && doubles[near + SIDE] === -doubles[face + SIDE]) loose = near;
  }
  return loose;
}

/** Takes the faces from `start` up to `end`, which lie in one place. */
function crossPlace(trace: Trace, start: int, end: int, thin: number): void {
  let leftPasses: number = 1;
  let enteredPasses: number = 1;
  let entersFront = false;
  let entersBack = false;
  for (let face = start; face < end; face += FACE_DOUBLES) {
    if (isRepeated(start, face)) continue;
    const side = doubles[face + SIDE];
    const near = nearSideOf(face, start, thin);
    doubles[(near === 0 ? face : near) + IS_WAITING] = near === 0 ? 1 : 0;
    if (near !== 0) leftPasses = smaller(leftPasses, Math.abs(side));
    else enteredPasses = smaller(enteredPasses, Math.abs(side));
    entersFront = entersFront || (near === 0 && side > 0);
    entersBack = entersBack || (near === 0 && side < 0);
  }
  // Faces back to back in the open are a sheet with two sides, and wait for nothing.
  if (entersFront && entersBack)
    for (let face = start; face < end; face += FACE_DOUBLES) doubles[face + IS_WAITING] = 0;
  // From one block straight into another of the same stuff is a joint within one wall.
  if (enteredPasses < 1 && enteredPasses !== leftPasses) addFilter(trace, enteredPasses);
}

/** Lists a crossing for each wall among the faces noted. */
export function addWalls(trace: Trace): void {
  const thin = THIN_WALL / trace.segment.length();
  const last = firstFace() + FACE_DOUBLES * trace.faceCount;
  let start = firstFace();
  while (start < last) {
    let end = start + FACE_DOUBLES;
    while (end < last && doubles[end + PLACE] - doubles[start + PLACE] <= SAME_PLACE) end += FACE_DOUBLES;
    crossPlace(trace, start, end, thin);
    start = end;
  }
}

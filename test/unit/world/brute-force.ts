// Sight worked out the slow way, sharing no code or method with the library: three.js for triangles, and a
// search along the distance to the surface for solids.

import { Line3, Matrix4, Quaternion, Ray, Vector3 } from 'three';
import { offsetsOf } from './body-offsets.js';

const v = (point) => new Vector3().copy(point);
const turn = ({ x, y, z, w }) => new Quaternion(x, y, z, w).normalize();

/** Negative inside, and convex. */
function depthFunction({ shape, center, size, rotation, radius, start, end }) {
  const scratch = new Vector3();
  if (shape === 'sphere') return (point) => point.distanceTo(center) - radius;
  if (shape === 'capsule') {
    const axis = new Line3(v(start), v(end));
    return (point) => axis.closestPointToPoint(point, true, scratch).distanceTo(point) - radius;
  }
  const back = turn(rotation).invert();
  return (point) => {
    const { x, y, z } = scratch.copy(point).sub(center).applyQuaternion(back);
    return Math.max(Math.abs(x) - size.x / 2, Math.abs(y) - size.y / 2, Math.abs(z) - size.z / 2);
  };
}

/** Where along the segment, from 0 to 1, it first crosses the surface; 'inside' or undefined if it never does. */
function solidCrossing(solid, from, to) {
  const point = new Vector3();
  const depthAt = depthFunction(solid);
  const depth = (share) => depthAt(point.lerpVectors(from, to, share));
  const [first, last] = [depth(0), depth(1)];
  if (first < 0 && last < 0) return 'inside';
  if (first + last > from.distanceTo(to) && first > 0 && last > 0) return undefined;
  let [low, high] = [0, 1];
  if (first > 0) {
    for (let i = 0; i < 50; i++) {
      const third = (high - low) / 3;
      if (depth(low + third) < depth(high - third)) high -= third;
      else low += third;
    }
    if (depth(high) > 0) return undefined;
    low = 0;
  }
  for (let i = 0; i < 45; i++) {
    const middle = (low + high) / 2;
    if (depth(middle) > 0 === first > 0) low = middle;
    else high = middle;
  }
  return low;
}

/** Nearest first. The triangles share no edge, so each is a wall, but opposite faces within half a metre are one. */
function meshCrossings({ positions, position, rotation, scale }, from, to) {
  const matrix = new Matrix4().compose(v(position), turn(rotation), v(scale));
  const ray = new Ray(from, v(to).sub(from).normalize());
  const faces = [];
  for (let i = 0; i < positions.length; i += 9) {
    const [a, b, c] = [0, 3, 6].map((corner) => new Vector3().fromArray(positions, i + corner).applyMatrix4(matrix));
    const hit = ray.intersectTriangle(a, b, c, false, new Vector3());
    const isFront = !!ray.intersectTriangle(a, b, c, true, new Vector3());
    if (hit && hit.distanceTo(from) < from.distanceTo(to)) faces.push({ away: hit.distanceTo(from), isFront });
  }
  const walls = [];
  for (const face of faces.sort((a, b) => a.away - b.away)) {
    const near = walls.findLast(
      (wall) => !wall.isPaired && wall.isFront !== face.isFront && face.away - wall.away <= 0.5,
    );
    if (near) near.isPaired = true;
    else walls.push(face);
  }
  return walls.map(({ away }) => away / from.distanceTo(to));
}

export const crossing = (thing, from, to) =>
  thing.shape === 'mesh' ? meshCrossings(thing, v(from), v(to))[0] : solidCrossing(thing, v(from), v(to));

function offsetBy({ position, forward, up }, offset) {
  const side = v(up).cross(forward).normalize();
  const upward = v(up).normalize();
  return v(offset)
    .applyMatrix4(new Matrix4().makeBasis(side, upward, v(side).cross(upward)))
    .add(position);
}

function isInView({ forward, up, sight }, offset) {
  const degrees = (radians) => (radians * 180) / Math.PI;
  if (!sight.verticalFov) return degrees(offset.angleTo(v(forward))) <= sight.fov / 2;
  const bearing = v(offset)
    .projectOnPlane(v(up))
    .angleTo(v(forward).projectOnPlane(v(up)));
  const elevation = Math.abs(offset.angleTo(v(up)) - v(forward).angleTo(v(up)));
  return degrees(bearing) <= sight.fov / 2 && degrees(elevation) <= sight.verticalFov / 2;
}

export function bodyOf(agent) {
  const { radius, height = 0 } = agent.body;
  const half = v(agent.up).setLength(Math.max(1e-9, height / 2 - radius));
  const [start, end] = [v(agent.position).sub(half), v(agent.position).add(half)];
  return { shape: 'capsule', start, end, radius, layers: 1, passes: 0, owner: agent };
}

/** `viewer` and `target` are plain descriptions, as are `things`, whose `owner`s are such descriptions. */
export function sees(viewer, target, things, wasSeen) {
  const { sight } = viewer;
  if (!sight || viewer.team === target.team) return false;
  const eye = sight.eye ? offsetBy(viewer, sight.eye) : v(viewer.position);
  const points = offsetsOf(target.body)?.map((point) => offsetBy(target, point)) ?? [target.position];
  const isInSight = (offset) =>
    offset.length() <= (wasSeen ? sight.loseRange : sight.range) && isInView(viewer, offset);
  if (![target.position, ...points].some((point) => isInSight(v(point).sub(eye)))) return false;
  const counted = things.filter((thing) => thing.layers & sight.layers && thing.owner !== viewer);
  let exposure = 0;
  for (const point of points) {
    const crossings = counted.flatMap((thing) =>
      (thing.shape === 'mesh' ? meshCrossings(thing, eye, v(point)) : [crossing(thing, eye, point)]).map((at) => ({
        ...thing,
        at,
      })),
    );
    const end = Math.min(1, ...crossings.filter(({ owner, at }) => owner === target && at >= 0).map(({ at }) => at));
    let passed = 1;
    for (const thing of crossings) {
      const holdsEye = thing.shape !== 'mesh' && depthFunction(thing)(eye) < 0;
      if (thing.owner !== target && (thing.at <= end || (holdsEye && thing.passes > 0))) passed *= thing.passes;
    }
    exposure += (passed / points.length) * target.visibility;
  }
  return exposure >= 0.1;
}

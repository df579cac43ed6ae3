// What the walls leave of a ring round a foe.

import { clamp, type Vector } from '../../../math/index.js';
import type { Floor } from '../../../navigation/floor/floor.js';
import { bearingOf, metresBetween, pointRound, TURN, turnBetween } from './polar.js';

/** The bearings in which the floor is tried. */
const SPOKES = 32;
/** Posts that lie more than so many spokes apart have something between them. */
const GAP = 1.7;
/** The share of the farthest that a spoke gets at which the innermost ring still counts as open. */
const SQUEEZED = 0.7;

export interface Polar {
  bearing: number;
  metres: number;
}

interface Post extends Polar {
  point: Vector;
  /** Metres from the start of its arc. */
  along: number;
  /** Whether the floor runs straight on to the next. */
  isJoined: boolean;
}

/** A stretch of a ring along which one can walk without squeezing past the foe. */
export interface Arc {
  posts: Post[];
  length: number;
  /** It goes all the way round. */
  isLoop: boolean;
}

/** All are metres. */
export interface RingShape {
  radius: number;
  /** How near to the foe a wall may squeeze it, and a way round an obstacle may pass. */
  least: number;
  /** What one biter takes up of it. */
  width: number;
  /** It shrinks to fit a small room. */
  isInnermost: boolean;
}

/** Each is where a straight move from the foe ends, so none is behind a wall or on another storey. */
function postsOf(floor: Floor, foe: Vector, { radius, least, width, isInnermost }: RingShape): Post[] {
  const posts = Array.from({ length: SPOKES }, (_, spoke): Post => {
    const point = floor.slide(foe, pointRound(foe, (TURN * spoke) / SPOKES, radius));
    return { point, bearing: bearingOf(point, foe), metres: metresBetween(point, foe), along: 0, isJoined: false };
  });
  const farthest = Math.max(...posts.map(({ metres }) => metres));
  const nearest = isInnermost ? Math.min(farthest, Math.max(least, SQUEEZED * farthest)) : radius - width / 4;
  return posts.filter(({ metres }) => metres >= nearest).sort((a, b) => a.bearing - b.bearing);
}

function metresFromLeg(point: Vector, from: Vector, to: Vector): number {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const share = clamp(((point.x - from.x) * dx + (point.z - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
  return metresBetween(point, { x: from.x + share * dx, y: 0, z: from.z + share * dz });
}

/** Whether there is a short way from one post to the next, on their own side of the foe and clear of it. */
function hasWayRound(floor: Floor, foe: Vector, from: Post, to: Post, { radius, least }: RingShape): boolean {
  const path = floor.path(from.point, to.point) ?? [];
  let [metres, turn] = [0, 0];
  for (let i = 1; i < path.length; i++) {
    if (metresFromLeg(foe, path[i - 1], path[i]) < least) return false;
    metres += metresBetween(path[i - 1], path[i]);
    turn += turnBetween(bearingOf(path[i - 1], foe), bearingOf(path[i], foe));
  }
  return turn > 0 && metres <= Math.PI * radius;
}

export function arcsOf(floor: Floor, foe: Vector, shape: RingShape): Arc[] {
  const posts = postsOf(floor, foe, shape);
  const strides = posts.map((post, i) => {
    const next = posts[(i + 1) % posts.length];
    const turn = next.bearing - post.bearing + (i === posts.length - 1 ? TURN : 0);
    post.isJoined = turn <= (GAP * TURN) / SPOKES;
    if (post.isJoined) return turn * shape.radius;
    return hasWayRound(floor, foe, post, next, shape) ? shape.width : undefined;
  });
  const start = strides.indexOf(undefined) + 1;
  const arcs: Arc[] = [];
  for (let count = 0; count < posts.length; count++) {
    const i = (start + count) % posts.length;
    if (count === 0 || strides.at(i - 1) === undefined) arcs.push({ posts: [], length: 0, isLoop: start === 0 });
    const arc = arcs[arcs.length - 1];
    posts[i].along = arc.length;
    arc.posts.push(posts[i]);
    arc.length += strides[i] ?? 0;
  }
  return arcs;
}

/** Whether two have no room abreast on it, as across a narrow corridor. */
export const isSingleFile = ({ posts, length }: Arc, width: number): boolean =>
  length < 2 * width && metresBetween(posts[0].point, posts[posts.length - 1].point) < width;

/** The arc that is nearest to a bearing, and the metres along it. */
export function findOnArcs(arcs: readonly Arc[], bearing: number): { arc: Arc; along: number } {
  let [arc, post, least] = [arcs[0], arcs[0].posts[0], Infinity];
  for (const each of arcs) {
    for (const other of each.posts) {
      const turn = Math.abs(turnBetween(other.bearing, bearing));
      if (turn < least) [arc, post, least] = [each, other, turn];
    }
  }
  return {
    arc,
    along: post.along + post.metres * clamp(turnBetween(post.bearing, bearing), -TURN / SPOKES, TURN / SPOKES),
  };
}

/** The place so many metres along an arc. One that would be in an obstacle is beside it. */
export function placeAlong({ posts, length, isLoop }: Arc, metres: number): Polar {
  const along = isLoop ? metres - length * Math.floor(metres / length) : clamp(metres, 0, length);
  const i = Math.max(
    0,
    posts.findLastIndex((post) => post.along <= along),
  );
  const [from, to] = [posts[i], posts[(i + 1) % posts.length]];
  const exact = (along - from.along) / ((posts[i + 1]?.along ?? length) - from.along || 1);
  const share = from.isJoined ? exact : Math.round(exact);
  return {
    bearing: from.bearing + share * turnBetween(from.bearing, to.bearing),
    metres: from.metres + share * (to.metres - from.metres),
  };
}

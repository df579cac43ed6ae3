// Two teams walking through a city of turned boxes. Its size follows the head count, so density is constant.
import type { Vector } from 'packhunt';

export const SIGHT = { range: 30, fov: 110 };
export const EYE_HEIGHT = 1.6;

export interface Block {
  center: Vector;
  size: Vector;
  /** Radians. */
  yaw: number;
}

export interface Walker {
  team: string;
  x: number;
  z: number;
  phase: number;
}

export interface City {
  side: number;
  boxes: Block[];
  walkers: Walker[];
}

export interface Mesh {
  positions: Float32Array;
  indices: Uint32Array;
}

export function city(agentCount: number, seed = 1): City {
  let state = seed;
  const random = (low: number, high: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
  const side = 10 * Math.sqrt(agentCount);
  const boxes = Array.from({ length: Math.ceil(agentCount / 2) }, () => {
    const size = { x: random(1, 8), y: random(1, 6), z: random(1, 8) };
    return { center: { x: random(0, side), y: size.y / 2, z: random(0, side) }, size, yaw: random(0, Math.PI) };
  });
  const walkers = Array.from({ length: agentCount }, (_, i) => ({
    team: i % 2 ? 'red' : 'blue',
    x: random(0, side),
    z: random(0, side),
    phase: random(0, 2 * Math.PI),
  }));
  return { side, boxes, walkers };
}

/** Where a walker's eye is and where it faces at a 60 Hz tick: a circle of 3 m radius at 3 m/s, through walls too. */
export function pose({ x, z, phase }: Walker, tick: number): { position: Vector; forward: Vector } {
  const cos = Math.cos(phase + tick / 60);
  const sin = Math.sin(phase + tick / 60);
  return { position: { x: x + 3 * cos, y: EYE_HEIGHT, z: z + 3 * sin }, forward: { x: -sin, y: 0, z: cos } };
}

/** The right answer by brute force, on the map: the indexes of the foes that walker `index` sees at `tick`. */
export function seenBy({ walkers, boxes }: City, index: number, tick: number): number[] {
  const { position: from, forward } = pose(walkers[index], tick);
  const leastCosine = Math.cos((SIGHT.fov * Math.PI) / 360);
  return walkers.flatMap((other, i) => {
    if (other.team === walkers[index].team) return [];
    const to = pose(other, tick).position;
    const distance = Math.hypot(to.x - from.x, to.z - from.z);
    if (distance > SIGHT.range) return [];
    if ((to.x - from.x) * forward.x + (to.z - from.z) * forward.z < leastCosine * distance) return [];
    return boxes.some((box) => box.size.y > EYE_HEIGHT && crossesWall(box, from, to)) ? [] : [i];
  });
}

function crossesWall({ center, size, yaw }: Block, from: Vector, to: Vector): boolean {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const [a, b] = [from, to].map(({ x, z }) => [
    cos * (x - center.x) - sin * (z - center.z),
    sin * (x - center.x) + cos * (z - center.z),
  ]);
  let [enter, leave] = [-Infinity, Infinity];
  [size.x / 2, size.z / 2].forEach((half, axis) => {
    const ends = [-half, half].map((side) => (side - a[axis]) / (b[axis] - a[axis]));
    enter = Math.max(enter, Math.min(...ends));
    leave = Math.min(leave, Math.max(...ends));
  });
  return enter <= leave && ((enter >= 0 && enter <= 1) || (leave >= 0 && leave <= 1));
}

/** Bits 4, 2 and 1 of a corner's number are its x, y and z. */
const BOX_FACES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

export function triangulate(boxes: Block[]): Mesh {
  const positions = new Float32Array(boxes.length * 24);
  const indices = new Uint32Array(boxes.length * 36);
  boxes.forEach(({ center, size, yaw }, box) => {
    const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
    for (let corner = 0; corner < 8; corner++) {
      const x = (corner & 4 ? 0.5 : -0.5) * size.x;
      const y = (corner & 2 ? 0.5 : -0.5) * size.y;
      const z = (corner & 1 ? 0.5 : -0.5) * size.z;
      positions.set([center.x + cos * x + sin * z, center.y + y, center.z - sin * x + cos * z], box * 24 + corner * 3);
    }
    for (let i = 0; i < 36; i++) indices[box * 36 + i] = box * 8 + BOX_FACES[i];
  });
  return { positions, indices };
}

import type { Vector } from 'packhunt';
import { Quaternion, Vector3 } from 'three';
import { type Block, type City, city, EYE_HEIGHT, type Mesh, pose, triangulate } from './city.js';

export interface Box {
  center: Vector;
  size: Vector;
  rotation: Quaternion;
}

export interface Actor {
  team: string;
  position: Vector;
  forward: Vector;
}

/** What every contender is given. `advance` changes the actors and the movers in place, and is not timed. */
export interface Scene {
  actors: Actor[];
  /** The still obstacles as triangles, and the same as boxes where they are boxes. */
  mesh: Mesh;
  boxes: Box[] | undefined;
  /** Whether Packhunt is given the triangles even so. */
  isMesh: boolean;
  movers: Box[];
  advance(tick: number): void;
}

const LEVEL = new Quaternion();
const TILT = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 1).normalize(), Math.PI / 6);
const Y = new Vector3(0, 1, 0);
const scratch = new Vector3();

function put(out: Vector, from: Vector, turn: Quaternion): Vector {
  scratch.copy(from).applyQuaternion(turn);
  out.x = scratch.x;
  out.y = scratch.y;
  out.z = scratch.z;
  return out;
}

const blank = (): Vector => ({ x: 0.5, y: 0.5, z: 0.5 });

const boxOf = ({ center, size, yaw }: Block, turn: Quaternion): Box => ({
  center: put(blank(), center, turn),
  size,
  rotation: new Quaternion().setFromAxisAngle(Y, yaw).premultiply(turn),
});

interface Variation {
  turn?: Quaternion;
  isMesh?: boolean;
  /** Every so many boxes, one moves. */
  moverEvery?: number;
  /** Ticks that pass in each step. */
  haste?: number;
  groundAt?: (x: number, z: number) => number;
}

function walk({ walkers, boxes }: City, variation: Variation): Scene {
  const { turn = LEVEL, isMesh = false, moverEvery, haste = 1, groundAt } = variation;
  const moves = (_: Block, i: number): boolean => moverEvery !== undefined && i % moverEvery === 0;
  const still = boxes.filter((box, i) => !moves(box, i));
  const homes = boxes.filter(moves);
  const mesh = triangulate(still);
  for (let i = 0; i < mesh.positions.length; i += 3) {
    scratch.fromArray(mesh.positions, i).applyQuaternion(turn).toArray(mesh.positions, i);
  }
  const actors = walkers.map(({ team }) => ({ team, position: blank(), forward: blank() }));
  const movers = homes.map((home) => boxOf(home, turn));
  function advance(tick: number): void {
    walkers.forEach((walker, i) => {
      const { position, forward } = pose(walker, tick * haste);
      if (groundAt) position.y = groundAt(position.x, position.z) + EYE_HEIGHT;
      put(actors[i].position, position, turn);
      put(actors[i].forward, forward, turn);
    });
    // A circle of 5 m radius at 5 m/s.
    homes.forEach(({ center: { x, y, z } }, i) => {
      put(movers[i].center, { x: x + 5 * Math.cos(i + tick / 60), y, z: z + 5 * Math.sin(i + tick / 60) }, turn);
    });
  }
  advance(0);
  return { actors, mesh, boxes: still.map((box) => boxOf(box, turn)), isMesh, movers, advance };
}

/** 200,978 triangles. */
const HILL_CELLS = 317;

function hills(agents: number): Scene {
  const town = city(agents);
  const spacing = (town.side + 10) / HILL_CELLS;
  const height = (x: number, z: number): number =>
    4 * Math.sin(x / 11) * Math.cos(z / 13) +
    1.5 * Math.sin(x / 5 + z / 7) +
    0.4 * Math.sin(x / 2.1) * Math.sin(z / 1.7);
  const row = HILL_CELLS + 1;
  const positions = new Float32Array(3 * row * row);
  const indices = new Uint32Array(6 * HILL_CELLS * HILL_CELLS);
  for (let j = 0; j < row; j++) {
    for (let i = 0; i < row; i++) {
      const [x, z, corner] = [i * spacing - 5, j * spacing - 5, j * row + i];
      positions.set([x, height(x, z), z], 3 * corner);
      if (i === HILL_CELLS || j === HILL_CELLS) continue;
      indices.set(
        [corner, corner + row, corner + 1, corner + 1, corner + row, corner + row + 1],
        6 * (j * HILL_CELLS + i),
      );
    }
  }
  function groundAt(x: number, z: number): number {
    const [u, v] = [((x + 5) / spacing) % 1, ((z + 5) / spacing) % 1];
    const corner = Math.floor((z + 5) / spacing) * row + Math.floor((x + 5) / spacing);
    const [a, b, c, d] = [0, 1, row, row + 1].map((offset) => positions[3 * (corner + offset) + 1]);
    return u + v < 1 ? a + u * (b - a) + v * (c - a) : d + (1 - u) * (c - d) + (1 - v) * (b - d);
  }
  return {
    ...walk({ ...town, boxes: [] }, { groundAt, isMesh: true }),
    mesh: { positions, indices },
    boxes: undefined,
  };
}

export const SCENES: Record<string, { title: string; make(agents: number): Scene }> = {
  city: { title: 'City', make: (agents) => walk(city(agents), {}) },
  'city-mesh': { title: 'City, one mesh', make: (agents) => walk(city(agents), { isMesh: true }) },
  tilted: { title: 'Tilted city', make: (agents) => walk(city(agents), { turn: TILT }) },
  'tilted-mesh': { title: 'Tilted, one mesh', make: (agents) => walk(city(agents), { turn: TILT, isMesh: true }) },
  hills: { title: 'Hills', make: hills },
  moving: { title: 'Moving boxes', make: (agents) => walk(city(agents), { moverEvery: 10 }) },
  jumping: { title: 'Everyone jumping', make: (agents) => walk(city(agents), { haste: 149 }) },
};

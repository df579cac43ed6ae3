import type { Vector } from 'packhunt';
import { Quaternion, Vector3 } from 'three';
import { type Block, type City, city, EYE_HEIGHT, type Mesh, pose, triangulate } from './city.js';
import { CENTRE_HEIGHT } from './guard.js';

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
  /** The still obstacles as triangles, and as boxes unless everyone is to get the triangles. */
  mesh: Mesh;
  boxes: Box[] | undefined;
  /** Whether actors are real guards, rather than bare points. */
  hasGuards: boolean;
  /** If given, the blue team is this few, and does not look. */
  intruders?: number;
  /** Whether the peers skip their grid, and try each intruder in turn. */
  skipsGrid?: boolean;
  /** If given, the indexes of the only actors who move, and whom Packhunt is told of. */
  walking?: number[];
  /** About how many times the city's work each actor makes. */
  crowding?: number;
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
  hasGuards?: boolean;
  /** Every so many boxes, one moves. */
  moverEvery?: number;
  /** The indexes of the actors who walk. Default: all. */
  walking?: number[];
  /** Ticks that pass in each step. */
  haste?: number;
  groundAt?: (x: number, z: number) => number;
}

function walk({ walkers, boxes }: City, variation: Variation): Scene {
  const { turn = LEVEL, isMesh = false, hasGuards = false, moverEvery, haste = 1, walking, groundAt } = variation;
  const moves = (_: Block, i: number): boolean => moverEvery !== undefined && i % moverEvery === 0;
  const still = boxes.filter((box, i) => !moves(box, i));
  const homes = boxes.filter(moves);
  const mesh = triangulate(still);
  for (let i = 0; i < mesh.positions.length; i += 3) {
    scratch.fromArray(mesh.positions, i).applyQuaternion(turn).toArray(mesh.positions, i);
  }
  const actors = walkers.map(({ team }) => ({ team, position: blank(), forward: blank() }));
  const movers = homes.map((home) => boxOf(home, turn));
  function stand(i: number, tick: number): void {
    const { position, forward } = pose(walkers[i], tick * haste);
    position.y = (groundAt?.(position.x, position.z) ?? 0) + (hasGuards ? CENTRE_HEIGHT : EYE_HEIGHT);
    put(actors[i].position, position, turn);
    put(actors[i].forward, forward, turn);
  }
  const everyone = [...walkers.keys()];
  function advance(tick: number): void {
    for (const i of walking ?? everyone) stand(i, tick);
    // A circle of 5 m radius at 5 m/s.
    homes.forEach(({ center: { x, y, z } }, i) => {
      put(movers[i].center, { x: x + 5 * Math.cos(i + tick / 60), y, z: z + 5 * Math.sin(i + tick / 60) }, turn);
    });
  }
  for (const i of everyone) stand(i, 0);
  advance(0);
  const solids = isMesh ? undefined : still.map((box) => boxOf(box, turn));
  return { actors, mesh, boxes: solids, hasGuards, walking, movers, advance };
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
  };
}

const INTRUDERS = 4;

/** Every so many guards, one walks. All the intruders do. */
function intrusion(guards: number, walkerEvery?: number): Scene {
  const town = city(guards + INTRUDERS);
  const walkers = town.walkers.map((walker, i) => ({ ...walker, team: i < guards ? 'red' : 'blue' }));
  const walking = walkerEvery ? [...walkers.keys()].filter((i) => i >= guards || i % walkerEvery === 0) : undefined;
  return {
    ...walk({ ...town, walkers }, { isMesh: true, hasGuards: true, walking }),
    intruders: INTRUDERS,
    crowding: 0.03,
  };
}

export interface SceneKind {
  title: string;
  /** The head count at which it is raced. */
  agents: number;
  /** Whether its ground grows with the head count, so that ten times as many is ten times the work. */
  grows: boolean;
  make(agents: number): Scene;
}

const cityKind = (title: string, variation: Variation): SceneKind => ({
  title,
  agents: 10_000,
  grows: true,
  make: (agents) => walk(city(agents), variation),
});

export const SCENES: Record<string, SceneKind> = {
  guards: cityKind('Real guards, city as one mesh', { isMesh: true, hasGuards: true }),
  intruders: { title: 'Real guards, four intruders', agents: 2000, grows: true, make: (agents) => intrusion(agents) },
  'intruders-no-grid': {
    title: 'The same, peers with no grid',
    agents: 2000,
    grows: false,
    make: (agents) => ({ ...intrusion(agents), skipsGrid: true }),
  },
  'intruders-tenth': {
    title: 'Four intruders, a tenth move',
    agents: 2000,
    grows: false,
    make: (agents) => intrusion(agents, 10),
  },
  city: cityKind('City', {}),
  'city-mesh': cityKind('City, one mesh', { isMesh: true }),
  tilted: cityKind('Tilted city', { turn: TILT }),
  'tilted-mesh': cityKind('Tilted, one mesh', { turn: TILT, isMesh: true }),
  hills: { title: 'Hills', agents: 10_000, grows: true, make: hills },
  moving: cityKind('Moving boxes', { moverEvery: 10 }),
  jumping: cityKind('Everyone jumping', { haste: 149 }),
};

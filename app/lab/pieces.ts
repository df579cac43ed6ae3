import type { AgentOptions, Obstacle, Vector, World } from 'packhunt';
import { literal } from './source-code.js';

/** Something that stands on the field and can be dragged. */
export interface Piece {
  /** Its variable in the code. */
  name: string;
  label: string;
  kind: 'guard' | 'thief' | 'box' | 'pillar' | 'ball' | 'lamp' | 'spotlight' | 'body' | 'door' | 'vase';
  x: number;
  z: number;
  /** Degrees from +z toward +x. */
  yaw: number;
  /** Of a thief, above the ground, m. */
  lift: number;
  /** m */
  width: number;
  height: number;
  depth: number;
  /** The shares of sight and of sound that get through an obstacle. */
  passes: number;
  passesSound: number;
  /** Of a lamp's light, m. */
  range: number;
}

const PLAIN = { yaw: 0, lift: 0, width: 1, height: 2, depth: 1, passes: 0, passesSound: 0.5, range: 0 };

const SORTS = {
  guard: { kind: 'guard', yaw: 90 },
  thief: { kind: 'thief', yaw: -30 },
  cube: { kind: 'box', width: 3, height: 3, depth: 3 },
  wall: { kind: 'box', width: 0.8, height: 2.6, depth: 6 },
  glass: { kind: 'box', width: 0.2, height: 2.6, depth: 4, passes: 1 },
  pillar: { kind: 'pillar', width: 1.6, height: 3.6 },
  smoke: { kind: 'ball', width: 4, height: 3.2, passes: 0.5, passesSound: 1 },
  lamp: { kind: 'lamp', height: 2.6, range: 11 },
  spotlight: { kind: 'spotlight', height: 2.6, range: 20 },
  body: { kind: 'body', height: 1.8, yaw: 70 },
  door: { kind: 'door', width: 2.4, height: 3, depth: 0.2 },
  vase: { kind: 'vase', height: 1.6 },
} as const;

export function piece(sort: keyof typeof SORTS, x: number, z: number, more: Partial<Piece> = {}): Piece {
  const name = more.name ?? sort;
  return { ...PLAIN, ...SORTS[sort], name, label: name[0].toUpperCase() + name.slice(1), x, z, ...more };
}

export const isAgent = ({ kind }: Piece): boolean => kind === 'guard' || kind === 'thief';

export const isObstacle = ({ kind }: Piece): boolean => kind === 'box' || kind === 'pillar' || kind === 'ball';

export const pieceNamed = (pieces: readonly Piece[], name: string): Piece =>
  pieces.find((piece) => piece.name === name) as Piece;

/** Short enough to read in the code, which must hold the very numbers that the lab uses. */
export const tidy = (value: number, decimals = 3): number => Number(value.toFixed(decimals)) + 0;

export function headingOf({ yaw }: Pick<Piece, 'yaw'>): Vector {
  const angle = (yaw * Math.PI) / 180;
  return { x: tidy(Math.sin(angle)), y: 0, z: tidy(Math.cos(angle)) };
}

export function poseOf(piece: Piece): AgentOptions {
  const position = { x: piece.x, y: tidy(1 + piece.lift), z: piece.z };
  if (piece.kind === 'thief') return { team: 'thieves', position };
  return { team: 'guards', position, forward: headingOf(piece) };
}

/** Degrees. */
export const DOOR_SWING = -70;

/** The box that swings in a door's frame. */
export function leafOf(door: Piece, isOpen: boolean): Piece {
  const yaw = door.yaw + (isOpen ? DOOR_SWING : 0);
  const [shut, swung] = [door.yaw, yaw].map((degrees) => headingOf({ yaw: degrees + 90 }));
  const [x, z] = (['x', 'z'] as const).map((axis) => tidy(door[axis] + ((swung[axis] - shut[axis]) * door.width) / 2));
  return { ...door, kind: 'box', x, z, yaw };
}

/** The call that makes a piece's obstacle. Defaults are left out. */
function callFor(piece: Piece): [method: 'addBox' | 'addCapsule' | 'addSphere', options: object] {
  const { kind, name, x, z, yaw, width, height, depth, passes, passesSound } = piece;
  const at = (y: number): Vector => ({ x, y: tidy(y), z });
  const radius = width / 2;
  const rest = { passes: passes || undefined, passesSound: passesSound === 0.5 ? undefined : passesSound, data: name };
  if (kind === 'pillar') return ['addCapsule', { start: at(0), end: at(height - radius), radius, ...rest }];
  if (kind === 'ball') return ['addSphere', { center: at(height - radius), radius, ...rest }];
  return [
    'addBox',
    { center: at(height / 2), size: { x: width, y: height, z: depth }, yaw: yaw || undefined, ...rest },
  ];
}

export function addObstacle(world: World, piece: Piece): Obstacle {
  const [method, options] = callFor(piece);
  return world.obstacles[method](options as never);
}

export function obstacleCode(piece: Piece): string {
  const [method, options] = callFor(piece);
  return `world.obstacles.${method}(${literal(options)});`;
}

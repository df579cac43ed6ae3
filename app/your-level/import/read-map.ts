// Stands the walls of a Tiled or LDtk map up on a flat floor. The map's y becomes z.

import {
  ArgumentError,
  type Level as FlatLevel,
  type LevelPiece,
  outlinesOf,
  readLdtk,
  readTiled,
  type Wall,
} from 'packhunt/2d';
import { ShapeUtils, Vector2 } from 'three';
import { decodeText, harmless, InputError, quote } from '../../../src/input/internal.js';
import type { Level } from '../level.js';
import { ldtkLevelsOf } from './ldtk-levels.js';
import { type Wishes, wishesOf } from './map-objects.js';
import { CLAY, MOST_CORNERS, Model } from './model.js';
import { type ImportSettings, LIMITS } from './protocol.js';
import { readBytes } from './read-bytes.js';

/** Metres. A wall that sight passes, such as water or a window, is a low one. */
const HEIGHTS = { floor: 0.2, wall: 3, lowWall: 1 };
const LINE_THICKNESS = 0.2;
const COLORS = { floor: CLAY, wall: 0xf0e2cc, lowWall: 0x9fcfcb };
/** What the reader's refusals call the map. */
const MAP = 'map';

async function parse(file: File, companions: File[], { wallLayers: walls, level }: ImportSettings): Promise<FlatLevel> {
  const text = decodeText(await readBytes(file));
  const readFile = async (path: string): Promise<string> => {
    const name = path.split(/[\\/]/).at(-1) as string;
    const companion = companions.findLast((other) => other.name.toLowerCase() === name.toLowerCase());
    if (!companion) throw new InputError(`it needs ${quote(name)}. Drop that here too`);
    return decodeText(await readBytes(companion, quote(name)));
  };
  const levels = await ldtkLevelsOf(file);
  const read = (walls?: string[]): Promise<FlatLevel> => {
    const isWall = walls && (({ layers }: LevelPiece) => walls.includes(layers.at(-1) as string));
    const options = { name: MAP, readFile, walls: isWall };
    if (!levels) return readTiled(text, options);
    return readLdtk(text, { ...options, ...(levels.find(({ name }) => name === level) ?? levels[0])?.choice });
  };
  try {
    // A map that marks no walls is opened bare, so that its layers can be offered. Any other fault comes up again.
    return await read(walls).catch((error) => (error.field === MAP && !walls ? read([]) : Promise.reject(error)));
  } catch (cause) {
    throw cause instanceof ArgumentError ? new InputError(harmless(cause.message), { cause }) : cause;
  }
}

/** It has no top to walk on. Its lid faces down and lies low, so that nobody can stand inside it either. */
function addPrism(model: Model, outline: Vector2[], kind: 'wall' | 'lowWall'): void {
  if (outline.length > MOST_CORNERS) throw new InputError(`a polygon has more than ${MOST_CORNERS} corners`);
  const corners = ShapeUtils.isClockWise(outline) ? outline.toReversed() : outline;
  const [foot, lid, top] = [HEIGHTS.floor, HEIGHTS.lowWall, HEIGHTS[kind]].map((height) => {
    const first = model.vertexCount;
    for (const { x, y } of corners) model.addVertex(x, height, y, COLORS[kind]);
    return first;
  });
  for (const i of corners.keys()) {
    const next = (i + 1) % corners.length;
    model.addTriangle(foot + i, top + i, top + next);
    model.addTriangle(foot + i, top + next, foot + next);
  }
  for (const [a, b, c] of ShapeUtils.triangulateShape(corners, [])) model.addTriangle(lid + a, lid + b, lid + c);
}

function thicken(from: Vector2, to: Vector2): Vector2[] {
  const side = new Vector2(from.y - to.y, to.x - from.x).setLength(LINE_THICKNESS / 2);
  return [from.clone().add(side), from.clone().sub(side), to.clone().sub(side), to.clone().add(side)];
}

function addWall(model: Model, wall: Wall, metresAPixel: number): void {
  const kind = (wall.options.passes ?? 0) > 0 ? 'lowWall' : 'wall';
  for (const outline of outlinesOf(wall)) {
    const points = outline.map(({ x, y }) => new Vector2(x, y).multiplyScalar(metresAPixel));
    if (wall.shape === 'segment' || wall.shape === 'polyline') {
      for (let i = 1; i < points.length; i++) addPrism(model, thicken(points[i - 1], points[i]), kind);
    } else {
      addPrism(model, points.slice(1), kind);
    }
  }
}

export interface MapFacts {
  layers: Level['layers'];
  metresAPixel: number;
  wishes: Wishes;
}

/** The model is in metres, with `scale` of them to a tile's width. */
export async function readMap(
  file: File,
  companions: File[],
  settings: ImportSettings,
): Promise<{ model: Model; map: MapFacts }> {
  const { scale } = settings;
  const { walls, objects, bounds, tileWidth, layers } = await parse(file, companions, settings);
  const metresAPixel = scale / tileWidth;
  const [x, z, width, depth] = [bounds.x, bounds.y, bounds.width, bounds.height].map((pixels) => pixels * metresAPixel);
  if (Math.max(width, depth) > LIMITS.metres) {
    throw new InputError(
      `at ${scale} m to a tile it is ${Math.ceil(width)} × ${Math.ceil(depth)} m, past the limit of ${LIMITS.metres} m. Lower the scale`,
    );
  }
  const model = new Model();
  model.addBox([x, 0, z], [x + width, HEIGHTS.floor, z + depth], COLORS.floor);
  for (const wall of walls) addWall(model, wall, metresAPixel);
  return { model, map: { layers, metresAPixel, wishes: wishesOf(objects, metresAPixel, LIMITS.guards) } };
}

// Which of a level's tiles and objects are walls. What the level says outright wins over a guess from a name.
import { ArgumentError, type Check, callback, listOf, optional, text } from '../../../fields/checks.js';
import type { ReadFile } from './files.js';
import type { LevelObject, LevelOptions, LevelPiece, LevelProperties } from './level.js';
import { collidesOf } from './material.js';
import {
  listNames,
  mayNameOverhead,
  namesActor,
  namesCast,
  namesCollision,
  namesOnlyWall,
  namesOpenGround,
  namesOverhead,
  namesWall,
  plainName,
} from './names.js';

export interface SourceLayer {
  name: string;
  /** The names of its groups, and last its own. */
  path: string[];
  /** Those of its groups, and its own. */
  classes: string[];
  /** Its own, over those of its groups. */
  properties: LevelProperties;
}

/** An object, or all of one tile or value in one layer. */
export interface Candidate {
  layer: SourceLayer;
  piece: LevelPiece;
  /** What else the editor calls it: an entity's or a tile's tags, or the group of a value. */
  tags?: string[];
  field: string;
}

/** All that a reader found in a file. */
export interface Survey {
  file: string;
  /** From the bottom up. */
  layers: SourceLayer[];
  /** Where their layers' order tells what is drawn over the player. */
  objects?: LevelObject[];
  candidates: Candidate[];
  /** What a list of walls may name besides layers. */
  valueNames?: string[];
}

type WallsOption = LevelOptions['walls'];
/** Why something is a wall: it or its layer is marked, its tileset marks the tile, or its layer's name suggests it. */
type Reason = 'marked' | 'tileset' | 'guessed';

const checkWalls: Check<WallsOption> = (value, field) =>
  typeof value === 'function' ? (value as () => unknown) : optional(listOf(text))(value, field);

export const LEVEL_OPTION_CHECKS = { walls: checkWalls, readFile: optional(callback<ReadFile>()) };

const labelsOf = ({ piece }: Candidate): string[] => [piece.class, piece.object?.name ?? ''].filter(Boolean);

/** What the names of a layer and its groups say. */
function readNames({ path, classes }: SourceLayer) {
  const isCollision = [...path, ...classes].some(namesCollision);
  const isMarked = classes.some(namesWall);
  const isSure = isCollision || isMarked;
  return {
    isCollision,
    isMarked,
    suggestsWalls: isMarked || path.some(namesWall),
    isOverhead: !isSure && path.some(namesOverhead),
    mayBeOverhead: !isSure && path.some(mayNameOverhead),
  };
}

type LayerNames = ReturnType<typeof readNames>;

/** `hasNamedWalls` tells whether any object in its layer is called a wall. */
function reasonFor(candidate: Candidate, names: LayerNames, hasNamedWalls: boolean): Reason | undefined {
  const { layer, piece, field, tags = [] } = candidate;
  const isLaidTile = !!piece.tile && !piece.object;
  const collides = collidesOf(piece.properties, field);
  // A tileset speaks of a tile wherever it is laid, so what its layer says is the more particular.
  const said = isLaidTile ? collidesOf(layer.properties, field) : collides;
  if (collides === false || said === false) return undefined;
  if (said) return 'marked';
  const isMarked = collides || piece.tile?.hasShapes || [piece.class, ...tags].some(namesWall);
  if (isLaidTile && names.isOverhead) return undefined;
  if (isMarked || namesOnlyWall(piece.object?.name ?? '')) return isLaidTile ? 'tileset' : 'marked';
  if (!names.suggestsWalls) return undefined;
  const labels = labelsOf(candidate);
  if (piece.value !== undefined && labels.some(namesOpenGround)) return undefined;
  if (piece.object && labels.length > 0 && !labels.some(namesWall)) {
    if (labels.some(namesActor) || (hasNamedWalls && !names.isCollision && !names.isMarked)) return undefined;
  }
  // A shape or a value is never drawn, so it is there for nothing else. A tile may be only art.
  return names.isCollision || names.isMarked || !piece.tile ? 'marked' : 'guessed';
}

/** Tiles that collide in one layer are often drawn over the player in another, where they must not. */
function assertNoneOverhead({ file, layers, objects = [] }: Survey, walls: Map<Candidate, Reason>): void {
  const sources = new Set([...walls.keys()].map(({ layer }) => layer));
  const ofTiles = new Set(
    [...walls].flatMap(([{ layer, piece }, reason]) => (reason === 'marked' || piece.object ? [] : layer)),
  );
  const holders = new Set(
    objects.flatMap((object) => (namesCast(object.name) || namesCast(object.class) ? object.layer : [])),
  );
  const peopled = new Set(objects.map(({ layer }) => layer));
  const cast = layers.findLastIndex(({ name }) => holders.has(name) || (peopled.has(name) && namesCast(name)));
  const hasTilesBelow = layers.some((layer, i) => i < cast && ofTiles.has(layer));
  const doubtful = layers.filter((layer, i) => {
    if (!ofTiles.has(layer)) return false;
    const { mayBeOverhead, suggestsWalls } = readNames(layer);
    return mayBeOverhead || (hasTilesBelow && i > cast && !suggestsWalls);
  });
  const unsure = new Set(doubtful.map(({ name }) => name));
  const sure = [...sources].map(({ name }) => name).filter((name) => !unsure.has(name));
  if (unsure.size === 0 || sure.length === 0) return;
  throw new ArgumentError(
    file,
    `is ambiguous: it has walls in ${listNames(sure)}, and those in ${listNames(unsure)} may only be drawn over the player. Give walls, with the layers that count`,
  );
}

function markedWalls(survey: Survey): Candidate[] {
  const { file, layers, candidates, valueNames = [] } = survey;
  const names = new Map(layers.map((layer) => [layer, readNames(layer)]));
  const namesOf = ({ layer }: Candidate): LayerNames => names.get(layer) as LayerNames;
  const withNamedWalls = new Set(candidates.flatMap((one) => (labelsOf(one).some(namesWall) ? one.layer : [])));
  const walls = new Map<Candidate, Reason>();
  for (const candidate of candidates) {
    const reason = reasonFor(candidate, namesOf(candidate), withNamedWalls.has(candidate.layer));
    if (reason) walls.set(candidate, reason);
  }
  if ([...walls.keys()].some((wall) => namesOf(wall).isCollision || wall.piece.value !== undefined)) {
    for (const [wall, reason] of walls) if (reason === 'guessed') walls.delete(wall);
  }
  if (walls.size === 0) {
    const values = valueNames.length > 0 ? `, or its values ${listNames(valueNames)}` : '';
    const choices = `from its layers ${listNames(layers.map(({ name }) => name))}${values}`;
    throw new ArgumentError(file, `has nothing that is marked as a wall: give walls, ${choices}`);
  }
  assertNoneOverhead(survey, walls);
  return [...walls.keys()];
}

function listedWalls({ layers, candidates, valueNames = [] }: Survey, names: readonly string[]): Candidate[] {
  const choices = [...layers.map(({ name }) => name), ...valueNames];
  const known = new Set(choices.map(plainName));
  const unknown = names.findIndex((name) => !known.has(plainName(name)));
  if (unknown >= 0) throw new ArgumentError(`walls[${unknown}]`, `names no layer; the map has ${listNames(choices)}`);
  const wanted = new Set(names.map(plainName));
  return candidates.filter(({ piece, field }) => {
    const own = piece.value === undefined ? piece.layers : [...piece.layers, piece.class];
    return own.some((name) => wanted.has(plainName(name))) && collidesOf(piece.properties, field) !== false;
  });
}

export function chooseWalls(survey: Survey, walls: WallsOption): Set<Candidate> {
  if (typeof walls === 'function') return new Set(survey.candidates.filter(({ piece }) => walls(piece)));
  return new Set(walls ? listedWalls(survey, walls) : markedWalls(survey));
}

import { ArgumentError, type Check, listOf, optional, or, positive, record, text } from '../../../fields/checks.js';
import { unmoved } from '../level/figures.js';
import { boundsOf, type LevelLayer } from '../level/level.js';
import { CellBudget, WallBuilder } from '../level/wall-builder.js';
import { chooseWalls, LEVEL_OPTION_CHECKS } from '../level/wall-rule.js';
import { boxCorners } from '../outline.js';
import { definitionsOf } from './definitions.js';
import { fieldsOf } from './entities.js';
import { contentsOf, entitiesIn, type Layer, layersOf } from './layers.js';
import { chooseLevels, openLevel, openProject, type PlacedLevel } from './project.js';
import type { LdtkLevel, LdtkOptions } from './types.js';

const MOST_ENTITIES = 200_000;

const checkLevel: Check<string | string[] | undefined> = (value, field) =>
  Array.isArray(value) ? listOf(text)(value, field) : optional(text)(value, field);
const checkOptions = record({
  ...LEVEL_OPTION_CHECKS,
  name: or(text, 'project'),
  level: checkLevel,
  world: optional(text),
});

/** Returns a check that refuses the layer that takes a project past a limit, before any of it is read. */
function limiter(): (layer: Layer) => Layer {
  const budget = new CellBudget();
  let entities = 0;
  return (layer) => {
    const { type, grid, field } = layer;
    if (type === 'Entities') entities += entitiesIn(layer).length;
    else budget.spend(grid.extent.columns, grid.extent.rows, field);
    if (entities > MOST_ENTITIES) throw new ArgumentError(field, `takes the project past ${MOST_ENTITIES} entities`);
    return layer;
  };
}

/** Reads the walls and entities of a project that LDtk saved as `.ldtk`, given its text, bytes or parsed JSON. */
export async function readLdtk(source: string | object, options: LdtkOptions = {}): Promise<LdtkLevel> {
  const { walls: wanted, readFile, name: file, ...choice } = checkOptions(options, '');
  const project = openProject(source, file);
  const gridSize = or(positive, 16)(project.defaultGridSize, `${file}.defaultGridSize`);
  const withinLimits = limiter();
  const opened: PlacedLevel[] = [];
  const layers: Layer[] = [];
  for (const listed of chooseLevels(project, file, choice)) {
    const level = await openLevel(listed, readFile);
    opened.push(level);
    layers.push(...layersOf(level).map(withinLimits));
  }

  const definitions = definitionsOf(project, file);
  const contents = layers.map((layer) => contentsOf(layer, definitions));
  const objects = contents.flatMap(({ entities }) => entities);
  const candidates = contents.flatMap((layer) => layer.candidates);
  const valueNames = [...definitions.values.values()].flatMap((values) =>
    [...values.values()].flatMap(({ name }) => name || []),
  );
  const walls = chooseWalls({ file, layers, candidates, valueNames }, wanted);
  const builder = new WallBuilder(file);
  for (const { build } of contents) build(walls, builder);

  const sources = new Set([...walls].map(({ layer }) => layer.name));
  const summaries = layers.map(({ name, type }): [string, LevelLayer] => [
    name,
    { name, kind: type === 'Entities' ? 'objects' : 'tiles', hasWalls: sources.has(name) },
  ]);
  const levels = opened.map(({ json, field, id, name, bounds }) => {
    const properties = fieldsOf(json, field, { offset: bounds, cellSize: { x: gridSize, y: gridSize } });
    return { id, name, bounds, properties };
  });
  const tiled = layers.find(({ name, type }) => type !== 'Entities' && sources.has(name));
  const tileSize = tiled?.grid.cellSize.x ?? gridSize;
  return {
    walls: builder.finish(),
    objects,
    layers: [...new Map(summaries).values()],
    levels,
    bounds: boundsOf(levels.flatMap(({ bounds: { x, y, width, height } }) => boxCorners(x, y, x + width, y + height))),
    tileWidth: tileSize,
    tileHeight: tileSize,
    properties: levels.length === 1 ? levels[0].properties : {},
    toScreen: unmoved,
    toGround: unmoved,
  };
}

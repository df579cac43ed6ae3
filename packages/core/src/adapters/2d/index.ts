export { ArgumentError } from '../../fields/checks.js';
export { bodyPoints } from './body-points.js';
export type { VectorList2D } from './bulk.js';
export { type DebugShape2D, debugShapes } from './debug-shapes.js';
export { readLdtk } from './ldtk/read-ldtk.js';
export type { LdtkEntity, LdtkLevel, LdtkOptions } from './ldtk/types.js';
export type { Level, LevelLayer, LevelObject, LevelOptions, LevelPiece } from './level/level.js';
export type { Obstacles2D } from './obstacles.js';
export { outlinesOf } from './outline.js';
export { captureWorld, loadWorld, restoreWorld, saveWorld } from './saving.js';
export type {
  Bounds,
  CircleOptions,
  Obstacle2D,
  ObstacleOptions2D,
  PolygonOptions,
  RectangleOptions,
  SegmentOptions,
  Shape2D,
  Shapes2D,
  TileMap2D,
  TilesOptions2D,
  Wall,
} from './shapes.js';
export { Patrol2D as Patrol, type Scaled, Search2D as Search, turnToward } from './steering.js';
export { Crowd2D as Crowd } from './tactics/crowd.js';
export { type Door2D, Floor2D as Floor, type FloorOptions2D, type ObstacleFloorOptions2D } from './tactics/floor.js';
export { GroupSearch2D as GroupSearch, routeSound } from './tactics/groups.js';
export { loadTactics } from './tactics/load.js';
export {
  claimPlace,
  type FlankingPath2D,
  findCover,
  findFiringPosition,
  findFlankingPath,
  findFlankingPosition,
  findHidingPlace,
  hasLineOfFire,
  queryPlaces,
  releasePlace,
} from './tactics/places.js';
export { type Behaviour2D, builtInBehaviours, type Self2D, Squad2D as Squad } from './tactics/squad.js';
export { readTiled } from './tiled/read-tiled.js';
export type { TiledLayer, TiledLevel, TiledObject, TiledOptions, TiledPiece, TiledProperties } from './tiled/types.js';
export type { Agent2D, AgentOptions2D, Flat, Lamp2D, LampOptions2D, Lights2D, Thing2D, Things2D } from './types.js';
export type { Heading, Vector2D } from './units.js';
export { FogOfWar2D as FogOfWar, teamView, viewPolygon } from './visible-area.js';
export { World2D, type WorldOptions2D } from './world.js';

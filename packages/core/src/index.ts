export { type DebugOptions, type DebugRole, type DebugShape, debugShapes } from './drawing/debug-shapes.js';
export { FogOfWar, type FogOfWarOptions } from './drawing/visible-area/fog-of-war.js';
export { type TeamView, teamView, type Viewers } from './drawing/visible-area/team-view.js';
export { type ViewPolygonOptions, viewPolygon } from './drawing/visible-area/view-polygon.js';
export { ArgumentError, type WritableArray } from './fields/checks.js';
export type { KernelKind } from './geometry/heap.js';
export type {
  BoxOptions,
  CapsuleOptions,
  MeshOptions,
  MeshPlacement,
  ObstacleOptions,
  Openers,
  RotationOptions,
  Shape,
  Shapes,
  SolidOptions,
  SphereOptions,
  TilesOptions,
  WalkingOptions,
} from './geometry/obstacle-options.js';
export { type Obstacle, Obstacles, type TileMap } from './geometry/obstacles.js';
export type { RayAnswer, RayContext, RayQuery } from './geometry/rays.js';
export type { AlertExplanation } from './knowledge/alerts/explain.js';
export type { AwarenessSettings, MeterSettings } from './knowledge/awareness/settings.js';
export type { Memory, MemorySettings, Source } from './knowledge/memory/memory.js';
export type { Quaternion } from './math/affine.js';
export type { Vector } from './math/vector.js';
export { Patrol, type PatrolOptions } from './navigation/steering/patrol.js';
export { Search, type SearchOptions } from './navigation/steering/search.js';
export { turnToward } from './navigation/steering/turn.js';
export { type BodySize, bodyPoints } from './senses/bodies/body-points.js';
export type { BodySettings } from './senses/bodies/settings.js';
export type { HearingSettings } from './senses/hearing/settings.js';
export type { Noise, Sound } from './senses/hearing/sound.js';
export type { HitReport, HitSettings } from './senses/hits/report.js';
export type { Lamp, LampOptions, Lights } from './senses/light/lights.js';
export type { SensorExplanation } from './senses/proximity/explain.js';
export type { Hint, ProximitySettings } from './senses/proximity/settings.js';
export type { Reason } from './senses/sight/explain.js';
export type { LineOfSight, SightRay } from './senses/sight/line-of-sight.js';
export type { SightChanges, SightSettings, ViewZone } from './senses/sight/settings.js';
export type { FieldOfViewOptions, Pose } from './senses/sight/view.js';
export { FieldOfView } from './senses/standalone/field-of-view.js';
export { HearingSensor, type HearingSensorOptions } from './senses/standalone/hearing-sensor.js';
export { HitSensor } from './senses/standalone/hit-sensor.js';
export { type RangeReading, RangeSensor, type RangeSensorOptions } from './senses/standalone/range-sensor.js';
export { RaycastSensor, type RaycastSensorOptions, type Surroundings } from './senses/standalone/raycast-sensor.js';
export type { ThingOptions, ThingState } from './senses/things/settings.js';
export type { Discovery, Thing } from './senses/things/things.js';
export type { Changes, CommonSettings, ScanSettings } from './state/settings.js';
export type { Attitude, Teams } from './state/teams.js';
export type {
  Agent,
  AgentChanges,
  AgentOptions,
  AgentSettings,
  Explanation,
  Frozen,
  SensorOptions,
  SensorSettings,
  Suspicion,
  ThingExplanation,
} from './world/agent.js';
export type { VectorList } from './world/bulk.js';
export { captureWorld, restoreWorld, type WorldFrame } from './world/rollback.js';
export type { Snapshot } from './world/snapshot/format.js';
export { loadWorld } from './world/snapshot/load.js';
export { type SaveOptions, saveWorld } from './world/snapshot/save.js';
export type {
  AlertEvents,
  AwarenessEvents,
  Candidate,
  CommunicatorSettings,
  HearingEvents,
  HearingExplanation,
  HitEvents,
  MemoryEvents,
  PairEvent,
  ProximityEvents,
  RayHit,
  RayTest,
  SightExplanation,
  Signal,
  TargetingEvents,
  TargetingSettings,
  ThingEvents,
  ThingSignal,
  Things,
  WorldEvents,
} from './world/types.js';
export { type Hit, type LineOfSightOptions, type RaycastOptions, World, type WorldOptions } from './world/world.js';

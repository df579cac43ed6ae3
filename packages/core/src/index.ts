export type { AlertExplanation } from './alerts/explain.js';
export type { AlertEvents, CommunicatorSettings } from './alerts/index.js';
export type { Signal } from './alerts/signal.js';
export type { AwarenessEvents, Suspicion } from './awareness/index.js';
export type { AwarenessSettings } from './awareness/settings.js';
export { type BodySize, bodyPoints } from './bodies/body-points.js';
export type { BodySettings } from './bodies/index.js';
export type {
  BoxOptions,
  CapsuleOptions,
  MeshOptions,
  MeshPlacement,
  ObstacleOptions,
  RotationOptions,
  Shape,
  Shapes,
  SolidOptions,
  SphereOptions,
  TilesOptions,
} from './geometry/obstacle-options.js';
export { type Obstacle, Obstacles, type TileMap } from './geometry/obstacles.js';
export type { RayAnswer, RayHit, RayQuery, RayTest } from './geometry/rays.js';
export type { HearingExplanation } from './hearing/explain.js';
export type { HearingEvents, HearingSettings } from './hearing/index.js';
export type { Noise, Sound } from './hearing/sound.js';
export type { HitEvents, HitSettings } from './hits/index.js';
export type { HitReport } from './hits/report.js';
export type { Lamp, LampOptions, Lights } from './light/lights.js';
export type { Quaternion } from './math/affine.js';
export type { Vector } from './math/vector.js';
export type { MemoryEvents, MemorySettings } from './memory/index.js';
export type { Memory, Source } from './memory/memories.js';
export type { SensorExplanation } from './proximity/explain.js';
export type { ProximityEvents } from './proximity/index.js';
export type { Hint, ProximitySettings, SensorOptions, SensorSettings } from './proximity/settings.js';
export { captureWorld, restoreWorld, type WorldFrame } from './rollback/capture.js';
export type { Reason, SightExplanation } from './sight/explain.js';
export type { LineOfSight, SightRay } from './sight/line-of-sight.js';
export type { SightChanges, SightSettings, ViewZone } from './sight/settings.js';
export type { FieldOfViewOptions, Pose } from './sight/view.js';
export { FieldOfView } from './standalone/field-of-view.js';
export { HearingSensor, type HearingSensorOptions } from './standalone/hearing-sensor.js';
export { HitSensor } from './standalone/hit-sensor.js';
export { type RangeReading, RangeSensor, type RangeSensorOptions } from './standalone/range-sensor.js';
export { RaycastSensor, type RaycastSensorOptions, type Surroundings } from './standalone/raycast-sensor.js';
export { Patrol, type PatrolOptions } from './steering/patrol.js';
export { Search, type SearchOptions } from './steering/search.js';
export { turnToward } from './steering/turn.js';
export type { Candidate, TargetingEvents, TargetingSettings } from './targeting/index.js';
export type { Attitude, Teams } from './teams/teams.js';
export type { ThingExplanation } from './things/explain.js';
export type { Discovery, Thing, ThingEvents, ThingOptions, ThingSignal, ThingState, Things } from './things/things.js';
export { ArgumentError, type WritableArray } from './validate/checks.js';
export { FogOfWar, type FogOfWarOptions } from './visible-area/fog-of-war.js';
export { type TeamView, teamView, type Viewers } from './visible-area/team-view.js';
export { type ViewPolygonOptions, viewPolygon } from './visible-area/view-polygon.js';
export type { Agent, Explanation, Frozen } from './world/agent.js';
export type { VectorList } from './world/bulk.js';
export { type DebugOptions, type DebugRole, type DebugShape, debugShapes } from './world/debug-shapes.js';
export type { PairEvent } from './world/events.js';
export type { AgentChanges, AgentSettings, WorldEvents } from './world/features.js';
export type { AgentOptions, Changes, CommonSettings, ScanSettings } from './world/settings.js';
export type { Snapshot } from './world/snapshot/format.js';
export { loadWorld } from './world/snapshot/load.js';
export { type SaveOptions, saveWorld } from './world/snapshot/save.js';
export { type Hit, type LineOfSightOptions, type RaycastOptions, World, type WorldOptions } from './world/world.js';

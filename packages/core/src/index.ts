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
export type { AlertEvents, CommunicatorSettings } from './knowledge/alerts/index.js';
export type { Signal } from './knowledge/alerts/signal.js';
export type { AwarenessEvents, Suspicion } from './knowledge/awareness/index.js';
export type { AwarenessSettings, MeterSettings } from './knowledge/awareness/settings.js';
export type { MemoryEvents, MemorySettings } from './knowledge/memory/index.js';
export type { Memory, Source } from './knowledge/memory/memories.js';
export type { Candidate, TargetingEvents, TargetingSettings } from './knowledge/targeting/index.js';
export type { Quaternion } from './math/affine.js';
export type { Vector } from './math/vector.js';
export { Patrol, type PatrolOptions } from './navigation/steering/patrol.js';
export { Search, type SearchOptions } from './navigation/steering/search.js';
export { turnToward } from './navigation/steering/turn.js';
export { type BodySize, bodyPoints } from './senses/bodies/body-points.js';
export type { BodySettings } from './senses/bodies/index.js';
export type { HearingExplanation } from './senses/hearing/explain.js';
export type { HearingEvents, HearingSettings } from './senses/hearing/index.js';
export type { Noise, Sound } from './senses/hearing/sound.js';
export type { HitEvents, HitSettings } from './senses/hits/index.js';
export type { HitReport } from './senses/hits/report.js';
export type { Lamp, LampOptions, Lights } from './senses/light/lights.js';
export type { SensorExplanation } from './senses/proximity/explain.js';
export type { ProximityEvents } from './senses/proximity/index.js';
export type { Hint, ProximitySettings, SensorOptions, SensorSettings } from './senses/proximity/settings.js';
export type { Reason, SightExplanation } from './senses/sight/explain.js';
export type { LineOfSight, SightRay } from './senses/sight/line-of-sight.js';
export type { SightChanges, SightSettings, ViewZone } from './senses/sight/settings.js';
export type { FieldOfViewOptions, Pose } from './senses/sight/view.js';
export { FieldOfView } from './senses/standalone/field-of-view.js';
export { HearingSensor, type HearingSensorOptions } from './senses/standalone/hearing-sensor.js';
export { HitSensor } from './senses/standalone/hit-sensor.js';
export { type RangeReading, RangeSensor, type RangeSensorOptions } from './senses/standalone/range-sensor.js';
export { RaycastSensor, type RaycastSensorOptions, type Surroundings } from './senses/standalone/raycast-sensor.js';
export type { ThingExplanation } from './senses/things/explain.js';
export type {
  Discovery,
  Thing,
  ThingEvents,
  ThingOptions,
  ThingSignal,
  ThingState,
  Things,
} from './senses/things/things.js';
export { FogOfWar, type FogOfWarOptions } from './senses/visible-area/fog-of-war.js';
export { type TeamView, teamView, type Viewers } from './senses/visible-area/team-view.js';
export { type ViewPolygonOptions, viewPolygon } from './senses/visible-area/view-polygon.js';
export type { PairEvent } from './state/events.js';
export type { Attitude, Teams } from './state/teams.js';
export type { Agent, Explanation, Frozen } from './world/agent.js';
export type { VectorList } from './world/bulk.js';
export { type DebugOptions, type DebugRole, type DebugShape, debugShapes } from './world/debug-shapes.js';
export type { AgentChanges, AgentSettings, WorldEvents } from './world/features.js';
export type { RayHit, RayTest } from './world/rays.js';
export { captureWorld, restoreWorld, type WorldFrame } from './world/rollback/capture.js';
export type { AgentOptions, Changes, CommonSettings, ScanSettings } from './world/settings.js';
export type { Snapshot } from './world/snapshot/format.js';
export { loadWorld } from './world/snapshot/load.js';
export { type SaveOptions, saveWorld } from './world/snapshot/save.js';
export { type Hit, type LineOfSightOptions, type RaycastOptions, World, type WorldOptions } from './world/world.js';

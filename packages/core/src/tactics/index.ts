export { Crowd } from '../navigation/crowd/crowd.js';
export type { CrowdEvents, WalkExplanation } from '../navigation/crowd/events.js';
export type { CrowdOptions, GoalOptions, WalkerOptions } from '../navigation/crowd/settings.js';
export type { WalkCause, WalkStatus } from '../navigation/crowd/status.js';
export type { Door, DoorOptions } from '../navigation/floor/doors.js';
export {
  Floor,
  type FloorOptions,
  type Leg,
  type NavMeshTriangles,
  type PathOptions,
} from '../navigation/floor/floor.js';
export type { Heights, Tiles } from '../navigation/floor/sources.js';
export type { LinkOptions } from '../navigation/floor/space.js';
export type { ObstacleFloorOptions } from '../navigation/ground/shape-among.js';
export { type RouteSoundOptions, routeSound } from '../navigation/route-sound.js';
export type { Clue } from '../navigation/steering/clue.js';
export { builtInBehaviours } from './behaviours/index.js';
export type { AttackPhase, Danger, DangerOptions, Weapon, WeaponOptions } from './fight/fields.js';
export { claimPlace, releasePlace } from './places/claims.js';
export {
  type Cover,
  type CoverOptions,
  findCover,
  findHidingPlace,
  type HidingOptions,
  type Peek,
} from './places/cover.js';
export type { FightingOptions, FightingPosition } from './places/fighting.js';
export { hasLineOfFire, type LineOfFireOptions } from './places/fire.js';
export { type FiringOptions, type FlankingOptions, findFiringPosition, findFlankingPosition } from './places/firing.js';
export { type FlankingPath, type FlankOptions, findFlankingPath } from './places/flank.js';
export type { PlaceTest } from './places/measures.js';
export type { PlaceOptions } from './places/query.js';
export { type Place, type PlaceAnswer, type PlaceQuery, queryPlaces } from './places/query.js';
export type { Watcher } from './places/watchers.js';
export { type LoadedTactics, type LoadOptions, loadTactics } from './saving/load.js';
export type { Chance, GroupSearchOptions, HidingSpot, SearchOrder, SearchTuning } from './search/fields.js';
export { GroupSearch } from './search/group-search.js';
export type { SearchStatus } from './search/state.js';
export type { Behaviour, Notes, Self } from './squad/behaviour.js';
export type {
  MemberOptions,
  Placing,
  ReportOptions,
  SquadEvents,
  SquadOptions,
  SquadOrder,
  SquadState,
} from './squad/fields.js';
export type {
  Ally,
  Claim,
  Duty,
  Finding,
  Foe,
  Hunt,
  Intent,
  SquadHint,
  Stop,
  Task,
  TaskOptions,
} from './squad/knowledge.js';
export { Squad, type SquadHunt } from './squad/squad.js';

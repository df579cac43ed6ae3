// What the app may use of this folder. Unlike `index.ts`, it is not published, and changes freely.

export type { Apple, Status } from './arena.js';
export { BALANCE } from './balance.js';
export { Bot } from './bot/bot.js';
export { Campaign } from './campaign.js';
export { RANDOM } from './cast.js';
export { dailyGame } from './daily.js';
export { ENDLESS_EDITIONS, type EndlessOptions, endlessLevel } from './endless/endless-level.js';
export type { GameEvent } from './events.js';
export { loadFrozen } from './frozen/load.js';
export { Game } from './game.js';
export type { GameOptions } from './game-options.js';
export { Lookout, type Surroundings } from './hunt/lookout.js';
export { SNUFF_RADIUS } from './hunt/night.js';
export {
  HUNT_FIELDS,
  type HuntSettings,
  huntSettingsOf,
  type LevelHunt,
  NIGHT_FIELDS,
  type NightSettings,
  PACK_FIELDS,
  type PackSettings,
} from './hunt/settings.js';
export {
  type Conduct,
  type HuntView,
  isHunting,
  type LampView,
  type NightView,
  type PackView,
  type Plan,
  type SignalInFlight,
  type ThrownNoise,
  type Watcher,
} from './hunt/view.js';
export { type CreatureChoice, DEATHS, EDGES, LEVEL_LIMITS, type Level, MODES, TERRAINS } from './level.js';
export { readLevel, storedLevel, writeLevel } from './level-file.js';
export { BUILT_IN_LEVELS, type BuiltInLevel } from './levels/built-in.js';
export { packLink, type Shared, unpackLink } from './links.js';
export { type OrderKind, orderableSpot } from './orders.js';
export { type PLAYERS, playBySeconds, type Result, resultOf } from './play-out.js';
export type { Post } from './pursuit.js';
export { type Replay, recordReplay } from './replay/replay.js';
export { readReplay, writeReplay } from './replay/replay-file.js';
export { Replayer } from './replay/replayer.js';
export { lineUpOf } from './set-up.js';
export { direction, groundDistance, MIDDLE, offsetBetween, pointAlong } from './spots.js';
export { groundOf } from './terrain/ground-of.js';
export { HIGHEST_STEP } from './terrain/level-ground.js';
export { type Cell, readMap } from './terrain/map.js';
export { type Tile, type Tiles, tilesOf } from './terrain/tiles.js';

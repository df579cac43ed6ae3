export type { Spot } from '../creatures/ground.js';
export { InputError } from '../input/input-error.js';
export type { Actor } from './actor.js';
export type { Apple, Status } from './arena.js';
export { BALANCE, type Balance } from './balance.js';
export { Bot } from './bot/bot.js';
export { Campaign, type CampaignOptions } from './campaign.js';
export { type EndlessOptions, endlessLevel } from './endless/endless-level.js';
export type { GameEvent } from './events.js';
export { Game } from './game.js';
export type { GameOptions } from './game-options.js';
export type { HuntSettings, LevelHunt, NightSettings, PackSettings } from './hunt/settings.js';
export type {
  Conduct,
  Cover,
  HuntEvent,
  HuntView,
  LampView,
  NightView,
  PackView,
  Plan,
  SignalInFlight,
  ThrownNoise,
  Watcher,
} from './hunt/view.js';
export type { CreatureChoice, Level } from './level.js';
export { readLevel, writeLevel } from './level-file.js';
export { BUILT_IN_LEVELS, type BuiltInLevel } from './levels/built-in.js';
export { packLink, type Shared, unpackLink } from './links.js';
export type { OrderKind } from './orders.js';
export { type PlayOutOptions, playOut, type Result } from './play-out.js';
export { Playback } from './replay/playback.js';
export { type Replay, recordReplay } from './replay/replay.js';
export { readReplay, writeReplay } from './replay/replay-file.js';

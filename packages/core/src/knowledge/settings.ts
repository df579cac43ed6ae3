import { optional, orDefaults, record } from '../fields/checks.js';
import type { ValuesOf } from '../fields/field.js';
import { COMMON } from '../state/settings.js';
import { COMMUNICATOR_SETTINGS } from './alerts/settings.js';
import { METER_SETTINGS, type MeterFeeds } from './awareness/settings.js';
import { MEMORY_SETTINGS } from './memory/memory.js';
import { TARGETING_SETTINGS } from './targeting/settings.js';

export const KNOWLEDGE_SETTINGS = {
  ...COMMON,
  /** Tunes its awareness meters, whichever senses it has. */
  awareness: optional(record(METER_SETTINGS)),
  /** How long it remembers. */
  memory: orDefaults(record(MEMORY_SETTINGS)),
  /** How it chooses its target. */
  targeting: orDefaults(record(TARGETING_SETTINGS)),
  /** Lets it pass its target on to allies. */
  communicator: optional(record(COMMUNICATOR_SETTINGS)),
};

export interface KnowledgeSettings extends ValuesOf<typeof KNOWLEDGE_SETTINGS>, MeterFeeds {}

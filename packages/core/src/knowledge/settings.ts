import { optional, orDefaults, record } from '../fields/checks.js';
import type { ValuesOf } from '../fields/field.js';
import { COMMON } from '../state/settings.js';
import { COMMUNICATOR_SETTINGS } from './alerts/settings.js';
import { METER_SETTINGS, type MeterFeeds } from './awareness/settings.js';
import { MEMORY_SETTINGS } from './memory/memory.js';
import { TARGETING_SETTINGS } from './targeting/settings.js';

export const KNOWLEDGE_SETTINGS = {
  ...COMMON,
  awareness: optional(record(METER_SETTINGS)),
  memory: orDefaults(record(MEMORY_SETTINGS)),
  targeting: orDefaults(record(TARGETING_SETTINGS)),
  communicator: optional(record(COMMUNICATOR_SETTINGS)),
};

export interface KnowledgeSettings extends ValuesOf<typeof KNOWLEDGE_SETTINGS>, MeterFeeds {}

import { optional, or, orDefaults, type RecordCheck, record } from '../fields/checks.js';
import type { ValuesOf } from '../fields/field.js';
import { KNOWLEDGE_SETTINGS } from '../knowledge/settings.js';
import { BODY_SETTINGS } from './bodies/settings.js';
import { HEARING_SETTINGS } from './hearing/settings.js';
import { HIT_SETTINGS } from './hits/report.js';
import { PROXIMITY_SETTINGS, SENSORS } from './proximity/settings.js';
import { SIGHT } from './sight/settings.js';

/** All of an agent's settings. A new sense adds its part here. */
export const SENSE_SETTINGS = {
  ...KNOWLEDGE_SETTINGS,
  /** Its shape, which others look at, and which may block their sight. */
  body: optional(record(BODY_SETTINGS)),
  /** Lets it see. */
  sight: optional(SIGHT),
  /** Lets it hear. */
  hearing: optional(record(HEARING_SETTINGS)),
  /** Lets it feel those who are near. */
  proximity: optional(record(PROXIMITY_SETTINGS)),
  /** Senses of your own, such as smell. A change replaces the whole list. */
  sensors: or(SENSORS, []),
  /** How it takes being hit. */
  hits: orDefaults(record(HIT_SETTINGS)),
};

export interface SenseSettings extends ValuesOf<typeof SENSE_SETTINGS> {}

/** Fills in what the changes leave out from the present settings, if given, or else from the defaults. */
export const checkSettings: RecordCheck<SenseSettings> = record(SENSE_SETTINGS);

import { amount, direction, or, type RecordCheck, record, text } from '../fields/checks.js';
import { UP } from '../math/directions.js';
import type { Feature } from '../state/feature.js';
import { type AgentSettings, FEATURES } from './features.js';

/** Fills in what the changes leave out from the present settings, if given, or else from the defaults. */
export const checkSettings: RecordCheck<AgentSettings> = record<AgentSettings>(
  Object.assign(
    { team: text, up: or(direction, UP), visibility: or(amount, 1) },
    ...Object.values<Feature>(FEATURES).map(({ settings }) => settings),
  ),
);

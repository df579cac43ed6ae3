// A run's calls were logged by the release that wrote its snapshot, so they mean what that release meant.

import {
  migrateLamp,
  migrateObstacle,
  migrateSettings,
  migrateSnapshot,
  needsMigration,
} from '../world/snapshot/migrate.js';
import type { Run } from './reel.js';

/** By name: the arguments of a call that was logged after a snapshot of version 1 or 2, as they are given today. */
const CALLS: Record<string, (...args: unknown[]) => unknown[]> = {
  add: (id, data, options) => [id, data, migrateSettings(options)],
  adopt: (id, data, team, parts) => [id, data, team, migrateSettings(parts)],
  configure: (id, parts) => [id, migrateSettings(parts)],
  setLamp: (id, options) => [id, migrateLamp(options)],
  setObstacle: (id, shape, options, contents) => [id, shape, migrateObstacle(shape, options), contents],
};

/** A log's other values are answers, none of which is a list that starts with a name. */
function migrateValue(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const [name, ...args] = value;
  return typeof name === 'string' && Object.hasOwn(CALLS, name) ? [name, ...CALLS[name](...args)] : value;
}

export function migrateRun(run: Run): Run {
  const snapshot = { ...run.snapshot };
  if (!needsMigration(snapshot)) return run;
  return { ...run, snapshot: { ...snapshot, ...migrateSnapshot(snapshot) }, values: run.values.map(migrateValue) };
}

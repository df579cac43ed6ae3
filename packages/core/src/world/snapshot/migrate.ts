// Brings what an earlier release stored up to today's version. Where a default has changed since, the old one is
// written in as a plain setting, so a world goes on as it was saved. The input is unchecked and is never changed:
// what has the wrong shape passes through, for the usual checks to refuse by name.

import { VERSION } from './format.js';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);

const mapFields = (list: unknown, change: (item: Fields) => Fields): unknown =>
  Array.isArray(list) ? list.map((item) => (isFields(item) ? change(item) : item)) : list;

/** By part of an agent's settings: what versions 1 and 2 meant by a field that they left out. */
const OLD_DEFAULTS: Record<string, (part: Fields) => Fields> = {
  body: ({ radius, height }) => (radius || height ? { points: [{ x: 0, y: 0, z: 0 }] } : {}),
  communicator: () => ({ sendsUpdates: false }),
  hearing: () => ({ noticeVolume: 0, fadeTime: 0 }),
  proximity: () => ({ layers: 0 }),
  targeting: () => ({ graceTime: 0 }),
};

/** Some or all parts of an agent's settings, as stored with a snapshot of version 1 or 2. Each part is whole. */
export function migrateSettings(settings: unknown): unknown {
  if (!isFields(settings)) return settings;
  const parts = { ...settings };
  for (const [name, defaultsOf] of Object.entries(OLD_DEFAULTS)) {
    const part = parts[name];
    if (isFields(part)) parts[name] = { ...defaultsOf(part), ...part };
  }
  return parts;
}

/** A mesh once counted as one wall, unless it was told otherwise. */
export const migrateObstacle = (shape: unknown, options: unknown): unknown =>
  shape === 'mesh' && isFields(options) ? { ...options, countWalls: options.countWalls ?? false } : options;

/** A lamp once had no lantern. */
export const migrateLamp = (options: unknown): unknown =>
  isFields(options) ? { lanternSize: 0, ...options } : options;

/** An alarm was once a record of its own. */
function migrateAgent({ settings, alarm, ...agent }: Fields): Fields {
  const { sent, told, triedAt, clearedAt } = isFields(alarm) ? alarm : ({} as Fields);
  const alarmFields = { signalsSent: sent, told, signalTriedAt: triedAt, toldClearedAt: clearedAt };
  return { ...agent, ...alarmFields, settings: migrateSettings(settings) };
}

/** A thing's obstacle once lay beside its options. */
const migrateThing = ({ options, obstacle, ...thing }: Fields): Fields => ({
  ...thing,
  options: isFields(options) ? { ...options, obstacle } : options,
});

/** Version 2 only added fields to version 1, each of which may be left out, so one step serves both. */
export const needsMigration = ({ version }: Fields): boolean => version === 1 || version === 2;

export function migrateSnapshot(snapshot: Fields): Fields {
  if (!needsMigration(snapshot)) return snapshot;
  return {
    ...snapshot,
    version: VERSION,
    obstacles: mapFields(snapshot.obstacles, (saved) => ({
      ...saved,
      options: migrateObstacle(saved.shape, saved.options),
    })),
    lamps: mapFields(snapshot.lamps, (lamp) => ({ ...lamp, options: migrateLamp(lamp.options) })),
    agents: mapFields(snapshot.agents, migrateAgent),
    things: mapFields(snapshot.things, migrateThing),
  };
}

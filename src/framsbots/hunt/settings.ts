import * as z from 'zod';
import { expecting, fieldsOf, listOf, numberFrom, wholeNumberFrom } from '../../input/fields.js';
import { validate } from '../../input/validate.js';
import { LEVEL_LIMITS } from '../level-limits.js';

const coordinate = numberFrom(-LEVEL_LIMITS.size / 2, LEVEL_LIMITS.size / 2);
const stop = z.tuple([coordinate, coordinate], expecting('[x, z]'));

export const PACK_FIELDS = fieldsOf({
  cutOffShare: numberFrom(0, 1).default(0.5).describe('The most of the pack that runs to cut the player off.'),
  thoroughness: numberFrom(0, 1).default(1).describe('How well it searches.'),
});

export const NIGHT_FIELDS = fieldsOf({
  ambient: numberFrom(0, 1).default(0).describe('The light that is everywhere, where 1 is day.'),
  darkRange: numberFrom(0, 100).default(6).describe('How far an enemy sees a player in full darkness, m.'),
  lampRange: numberFrom(1, 50).default(14).describe('How far a lamp shines, m.'),
  lamps: listOf(stop, 0, LEVEL_LIMITS.lamps).default([]).describe('The [x, z] of each lamp.'),
});

/** The `hunt` field of a level file. */
export const HUNT_FIELDS = fieldsOf({
  sightRange: numberFrom(0, 100).default(18).describe('How far an enemy sees, m.'),
  fov: numberFrom(10, 360).default(100).describe('How wide it sees, degrees.'),
  noticeTime: numberFrom(0, 10).default(1.2).describe('How long it takes to spot a player close ahead, s.'),
  hearingRange: numberFrom(0, 50).default(6).describe('How far it hears the player walk, m.'),
  searchTime: numberFrom(0, 60).default(8).describe('How long it searches before it gives up, s.'),
  alarmRange: numberFrom(0, 200).default(24).describe('How far it can signal an ally, m.'),
  alarmSignals: wholeNumberFrom(0, 20).default(2).describe('How many allies it signals in one alarm.'),
  alarmHops: wholeNumberFrom(1, 20).default(2).describe('How many signals in a row can carry one sighting.'),
  alarmInterval: numberFrom(0.1, 10).default(1.5).describe('The wait between its signals, s.'),
  signalSpeed: numberFrom(4, 100).default(14).describe('How fast a signal flies, m/s.'),
  throwRange: numberFrom(1, 100).default(22).describe('How far the player can throw a noise, m.'),
  throwCooldown: numberFrom(1, 120).default(7).describe('The wait between throws, s.'),
  noiseRange: numberFrom(1, 100).default(15).describe('How far a thrown noise is heard, m.'),
  patrolRange: numberFrom(0, 100).default(14).describe('How far an enemy without a route strays from its start, m.'),
  patrolPause: numberFrom(0, 60).default(2).describe('How long it stands at each stop of its patrol, s.'),
  routes: listOf(listOf(stop, 1, LEVEL_LIMITS.routeStops), 0, LEVEL_LIMITS.enemies)
    .optional()
    .describe('For each of the first enemies, the [x, z] stops that it walks round. It starts at the first.'),
  pack: PACK_FIELDS.optional().describe('Makes the enemies a pack, which finds paths, shares a search and cuts off.'),
  night: NIGHT_FIELDS.optional().describe('Makes it dark, with lamps that can be put out.'),
});

export type HuntSettings = z.output<typeof HUNT_FIELDS>;
export type PackSettings = z.output<typeof PACK_FIELDS>;
export type NightSettings = z.output<typeof NIGHT_FIELDS>;

/** Hunt settings as a level gives them, with any figure left out. */
export type LevelHunt = Partial<Omit<HuntSettings, 'pack' | 'night'>> & {
  pack?: Partial<PackSettings> | undefined;
  night?: Partial<NightSettings> | undefined;
};

/** The fields of a level that bear on its hunt. */
interface HuntFields {
  mode: string;
  hunt?: LevelHunt;
}

/** A level's hunt settings, with the defaults filled in. Throws an `InputError` that names the field at fault. */
export const huntSettingsOf = ({ hunt = {} }: Pick<HuntFields, 'hunt'>): HuntSettings =>
  validate(z.object({ hunt: HUNT_FIELDS }), { hunt }).hunt;

/** A hunt level with every setting written out, so that it plays the same whatever the defaults become. */
export const withHuntDefaults = <Some extends HuntFields>(level: Some): Some =>
  level.mode === 'hunt' ? { ...level, hunt: huntSettingsOf(level) } : level;

import type { CommunicatorSettings } from '../alerting/communicator.js';
import { ALL_LAYERS } from '../geometry/rays.js';
import { UP } from '../math/directions.js';
import { checkHearingRange } from '../senses/hearing.js';
import { checkPoints } from '../senses/line-of-sight.js';
import { VIEW_CHECKS } from '../senses/view.js';
import { type Attitude, checkAttitude } from '../targeting/teams.js';
import {
  ArgumentError,
  amount,
  amountOrInfinity,
  type Check,
  callback,
  direction,
  flag,
  fraction,
  listOf,
  mask,
  optional,
  or,
  pathTo,
  type RecordCheck,
  record,
  text,
  vector,
  wholeOrInfinity,
} from '../validate/checks.js';
import type {
  AgentChanges,
  AgentSettings,
  BodySettings,
  HearingSettings,
  ProximitySettings,
  SensorSettings,
  SightSettings,
  TargetingSettings,
} from './settings.js';

const enabled = or(flag, true);
const detects = or<readonly Attitude[]>(listOf(checkAttitude, 3), ['foe']);
const scan = { enabled, interval: or(amountOrInfinity, 0), detects };

const PARTS = {
  body: record<BodySettings>({
    radius: or(amount, 0),
    height: or(amount, 0),
    layers: or(mask, 1),
    points: optional(checkPoints),
  }),
  sight: record<SightSettings>({
    ...scan,
    range: or(amountOrInfinity, 30),
    ...VIEW_CHECKS,
    loseRange: optional(amountOrInfinity),
    eye: optional(vector),
    layers: or(mask, ALL_LAYERS),
    minExposure: or(fraction, 0.1),
    noticeTime: or(amount, 0),
    farRate: or(fraction, 0.35),
    edgeRate: or(fraction, 0.5),
    calmTime: or(amountOrInfinity, 4),
    suspiciousAt: or(fraction, 0.3),
  }),
  proximity: record<ProximitySettings>({ ...scan, range: or(amountOrInfinity, 2), layers: or(mask, 0) }),
  hearing: record<HearingSettings>({ enabled, range: checkHearingRange, layers: or(mask, ALL_LAYERS), detects }),
  hits: record<AgentSettings['hits']>({ enabled }),
  memory: record<AgentSettings['memory']>({ span: or(amountOrInfinity, 10) }),
  targeting: record<TargetingSettings>({ margin: or(amount, 0.2), score: optional(callback()) }),
  communicator: record<CommunicatorSettings>({
    enabled,
    range: or(amountOrInfinity, 15),
    interval: or(amountOrInfinity, 2),
    maxSignals: or(wholeOrInfinity, 3),
    maxHops: or(wholeOrInfinity, 3),
    signalSpeed: or(amountOrInfinity, 20),
    signalReach: or(amount, 1),
    signalLifetime: or(amount, 5),
    toldSpan: or(amountOrInfinity, 10),
  }),
};

const checkSensors = listOf(
  record<SensorSettings>({ ...scan, range: amountOrInfinity, source: text, cost: or(amount, 1), detect: callback() }),
  64,
);

const DEFAULTS: Partial<AgentSettings> = {
  hits: PARTS.hits({}, ''),
  memory: PARTS.memory({}, ''),
  targeting: PARTS.targeting({}, ''),
};
const NO_SENSORS: readonly SensorSettings[] = [];

/** The settings whose parts are being changed. Checks cannot call out, so one variable serves. */
let before: AgentSettings | undefined;

const part =
  <K extends keyof typeof PARTS>(name: K): Check<AgentSettings[K]> =>
  (value, field) =>
    value === undefined || value === null
      ? (DEFAULTS[name] as AgentSettings[K])
      : (PARTS[name] as RecordCheck<unknown> as RecordCheck<AgentSettings[K]>)(value, field, before?.[name]);

const checkAll = record<AgentSettings>({
  team: text,
  up: or(direction, UP),
  visibility: or(amount, 1),
  body: part('body'),
  sight: part('sight'),
  proximity: part('proximity'),
  hearing: part('hearing'),
  hits: part('hits'),
  sensors: or<readonly SensorSettings[]>(
    (value, field) => checkSensors(value, field).sort((a, b) => a.cost - b.cost),
    NO_SENSORS,
  ),
  memory: part('memory'),
  targeting: part('targeting'),
  communicator: part('communicator'),
});

/** Fills in `changes` from `current`, or else from the defaults. */
export function checkSettings(changes: unknown, field: string, current?: AgentSettings): AgentSettings {
  before = current;
  const settings = checkAll(changes, field, current);
  before = undefined;
  const { sight, sensors } = settings;
  const was = current?.sight;
  if (sight && was?.loseRange !== undefined && (changes as AgentChanges).sight?.loseRange === undefined) {
    // It moves with the range, so that blinding an agent or sharpening its sight takes one field.
    const gap = was.loseRange > was.range ? was.loseRange - was.range : 0;
    if (sight.range !== was.range) sight.loseRange = sight.range + gap;
  }
  if (sight?.loseRange !== undefined && sight.loseRange < sight.range) {
    throw new ArgumentError(pathTo(field, 'sight.loseRange'), `must be at least sight.range, which is ${sight.range}`);
  }
  const sources = new Set(['sight', 'proximity', ...sensors.map(({ source }) => source)]);
  if (sources.size < sensors.length + 2) {
    throw new ArgumentError(pathTo(field, 'sensors'), 'must each have a source of their own, not sight or proximity');
  }
  return settings;
}

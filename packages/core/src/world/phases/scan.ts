import { isDue } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import { compareReadings } from '../../senses/range.js';
import { attitudeMask } from '../../targeting/teams.js';
import { vector } from '../../validate/checks.js';
import { freshNews, learn, sees } from '../knowledge.js';
import type { Member, Scan } from '../member.js';
import type { ProximitySettings, SensorSettings } from '../settings.js';
import type { State } from '../state.js';

type Sensor = ProximitySettings | SensorSettings;

/** Who the agent in hand has sensed in this step. */
const sensed = new Set<Member>();
const NOBODY = new Set<Member>();

/** Runs each agent's proximity sensor, then its own sensors, cheapest first. */
export function scan(state: State): void {
  if (state.scanners.size === 0) return;
  for (const member of state.scanners) {
    const { proximity, sensors } = member.settings;
    if (proximity?.enabled) run(state, member, 'proximity', proximity);
    for (const sensor of sensors) if (sensor.enabled) run(state, member, sensor.source, sensor);
    if (sensed.size > 0) sensed.clear();
  }
}

function run(state: State, member: Member, source: string, sensor: Sensor): void {
  member.scans ??= new Map();
  const last = member.scans.get(source) ?? { checkedAt: undefined, inside: NOBODY };
  if (!isDue(state.time, last.checkedAt, sensor.interval)) return;
  let inside = NOBODY;
  for (const other of state.within(state.positionOf(member), sensor.range)) {
    if (other === member || !(state.regard(member.slot, other.slot) & attitudeMask(sensor.detects))) continue;
    // A costly test is spared for someone whom a cheaper sense has found; its last answer stands.
    const isKnown = sensed.has(other) || sees(state, member, other);
    const found = isKnown && 'detect' in sensor ? last.inside.has(other) : test(state, member, other, sensor);
    if (!found) continue;
    if (inside === NOBODY) inside = new Set();
    inside.add(other);
    if (!isKnown) learn(state, member, other, freshNews(state, other, source, found === true ? undefined : found));
    sensed.add(other);
  }
  last.checkedAt = state.time;
  member.scans.set(source, last);
  report(state, member, source, last, inside);
}

function test(state: State, { agent }: Member, { agent: other }: Member, sensor: Sensor): boolean | Vector {
  if ('detect' in sensor) {
    const answer = sensor.detect(agent, other);
    return answer === true || (!!answer && vector(answer, 'sensors.detect result'));
  }
  const { layers } = sensor;
  return !layers || state.rays.transmission(agent.position, other.position, 'passes', layers, agent, other) > 0;
}

/** Replaces a scan's reading, and tells who came and went. */
export function report({ events }: State, { agent }: Member, source: string, scan: Scan, inside: Set<Member>): void {
  if (scan.inside === inside) return;
  const { entered, left } = compareReadings(scan.inside, inside);
  for (const other of left) events.emit('left', { agent, target: other.agent, source });
  for (const other of entered) events.emit('entered', { agent, target: other.agent, source });
  scan.inside = inside;
}

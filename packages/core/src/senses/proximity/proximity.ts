import { between, flag, listOf, or, record, text, vector } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { derived, shared, type ValueOf } from '../../fields/field.js';
import { scratch } from '../../fields/layouts.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { NEAR } from '../../kernel/layout/knowledge.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import { byId } from '../../state/member.js';
import type { System } from '../../state/system.js';
import { attitudeMask } from '../../state/teams.js';
import type { SenseSettings } from '../settings.js';
import { MEMBER, type Member, type State } from '../state.js';
import { Feeler } from './feeler.js';
import { HINT, isWaiting, PROXIMITY_EVENTS, type ProximitySettings, type SensorSettings } from './settings.js';

type Sensor = ProximitySettings | SensorSettings;

/** A number, since V8 would box the time of every scan once one had none. */
export const NEVER = -Infinity;
const NOBODY: readonly Member[] = [];

/** The last reading of a proximity sensor, or of one of the user's own. */
const SCAN_READING = record({
  source: text,
  checkedAt: or(between(NEVER, Number.MAX_VALUE), NEVER),
  /** By id. */
  inside: shared(listOf(MEMBER)),
});

type Scan = ValueOf<typeof SCAN_READING>;

/** A literal would share its shape with the declaration above, and V8 would then box the time of every scan. */
class BlankScan implements Scan {
  checkedAt = NEVER;
  inside = NOBODY;

  constructor(readonly source: string) {}
}

const AGENTS = { hasSensors: derived(flag) };

const READINGS = {
  scans: or(listOf(SCAN_READING), []),
  /** The last turn in which a sensor found it. Each agent's sensors run in a turn of their own. */
  foundInTurn: scratch(Float64Array),
};

const hasSensors = (settings?: SenseSettings): boolean =>
  !!settings && (!!settings.proximity?.enabled || settings.sensors.length > 0);

/** Runs each agent's proximity sensor, then its own sensors, cheapest first. */
export class Proximity implements System<SenseSettings> {
  readonly feeler: Feeler;
  readonly #agents: ColumnsOf<typeof AGENTS>;
  readonly #readings: LazyColumns<typeof READINGS>;
  readonly #events: Channels<typeof PROXIMITY_EVENTS>;
  #sensorCount = 0;
  #turn = 0;
  /** Those in range of the sensor in hand. Only its start is in use. */
  readonly #candidates: Member[] = [];

  constructor(private readonly state: State<Knowledge>) {
    this.#agents = state.agents.declare(AGENTS);
    this.#readings = new LazyColumns(state.agents, READINGS);
    this.#events = state.events.declare(PROXIMITY_EVENTS);
    this.feeler = new Feeler(state);
  }

  scansOf(slot: number): readonly Scan[] {
    return this.#readings.ifUsed?.scans.values[slot] ?? [];
  }

  loaded(): void {
    for (const member of this.state.members) {
      for (const scan of this.scansOf(member.slot)) {
        const inside = [...new Set(scan.inside)].filter((other) => other !== member).sort(byId);
        scan.inside = NOBODY;
        this.#report(member, scan, inside);
      }
    }
  }

  derive({ slot }: Member, before: SenseSettings | undefined, after: SenseSettings | undefined): void {
    this.#agents.hasSensors.values[slot] = +hasSensors(after);
    this.#sensorCount += +hasSensors(after) - +hasSensors(before);
  }

  /** Sensors that have gone leave nothing behind. */
  configured(member: Member, before: SenseSettings): void {
    const { proximity, sensors } = member.settings;
    if (proximity === before.proximity && sensors === before.sensors) return;
    this.#readings.use().scans.values[member.slot] = this.scansOf(member.slot).filter((scan) => {
      const isKept =
        scan.source === 'proximity'
          ? proximity?.enabled
          : sensors === before.sensors || sensors.find(({ source }) => source === scan.source)?.enabled;
      if (!isKept) this.#report(member, scan, NOBODY);
      return isKept;
    });
  }

  leave(member: Member): void {
    if (!this.#readings.ifUsed) return;
    const { bySlot, systems } = this.state;
    this.#readings.ifUsed.scans.values[member.slot] = [];
    for (const holder of systems.memory.contacts.ownersOf(member.slot, NEAR).map((slot) => bySlot[slot])) {
      for (const scan of this.scansOf(holder.slot)) {
        this.#report(
          holder,
          scan,
          scan.inside.filter((other) => other !== member),
        );
      }
    }
  }

  step(): void {
    if (this.#sensorCount === 0) return;
    const { order, members, bySlot } = this.state;
    for (let i = 0; i < members.size; i++) {
      if (!this.#agents.hasSensors.values[order[i]]) continue;
      const member = bySlot[order[i]];
      const { proximity, sensors } = member.settings;
      this.#turn++;
      if (proximity?.enabled) this.#run(member, 'proximity', proximity);
      for (let j = 0; j < sensors.length; j++) {
        if (sensors[j].enabled && !isWaiting(sensors[j])) this.#run(member, sensors[j].source, sensors[j]);
      }
    }
  }

  /** An agent's reading from a source; a blank one if it has none. */
  #openScan(slot: number, source: string): Scan {
    const scans = this.scansOf(slot);
    for (let i = 0; i < scans.length; i++) if (scans[i].source === source) return scans[i];
    const scan = new BlankScan(source);
    this.#readings.use().scans.values[slot] = [...scans, scan];
    return scan;
  }

  /** Replaces a reading, and tells who came and went. With `NEAR`, removing an agent need not search every reading. */
  #report(member: Member, scan: Scan, inside: readonly Member[]): void {
    const { contacts } = this.state.systems.memory;
    const { agent, slot } = member;
    const gone = new Set(scan.inside);
    for (const other of inside) {
      if (gone.delete(other)) continue;
      contacts.setFlag(contacts.open(slot, other.slot), NEAR, true);
      this.#events.entered.emit({ agent, target: other.agent, source: scan.source });
    }
    scan.inside = inside;
    if (gone.size === 0) return;
    for (const other of gone) this.#events.left.emit({ agent, target: other.agent, source: scan.source });
    for (const kept of this.scansOf(slot)) if (kept !== scan) for (const other of kept.inside) gone.delete(other);
    for (const other of gone) contacts.setFlag(contacts.find(slot, other.slot, NEAR), NEAR, false);
  }

  #run(member: Member, source: string, sensor: Sensor): void {
    const { time, systems } = this.state;
    const scan = this.#openScan(member.slot, source);
    if (time - scan.checkedAt < sensor.interval - INSTANT) return;
    const candidates = this.#candidates;
    const { foundInTurn } = this.#readings.use();
    const { inside } = scan;
    let found = 0;
    let isSame = true;
    for (let i = 0, old = 0, count = this.#gather(member, sensor); i < count; i++) {
      const other = candidates[i];
      while (old < inside.length && inside[old].id < other.id) old++;
      const wasInside = old < inside.length && inside[old] === other;
      const isKnown = foundInTurn.values[other.slot] === this.#turn || systems.awareness.sees(member.slot, other.slot);
      let answer: boolean | Vector;
      if (!('detect' in sensor)) answer = this.feeler.reaches(member, other, sensor);
      // A costly test is spared for someone whom a cheaper sense has found; its last answer stands.
      else answer = isKnown ? wasInside : this.#detect(member, other, sensor, scan);
      if (!answer) continue;
      if (!isKnown) systems.memory.sense(member.slot, other.slot, source, answer === true ? undefined : answer);
      foundInTurn.values[other.slot] = this.#turn;
      candidates[found++] = other;
      isSame &&= wasInside;
    }
    scan.checkedAt = time;
    if (!isSame || found !== inside.length) this.#report(member, scan, candidates.slice(0, found));
  }

  /** Lists those in range whom a sensor cares about, by id, and returns how many. */
  #gather({ slot }: Member, sensor: Sensor): number {
    const { state } = this;
    const { neighbours } = state;
    const near = neighbours.around(slot, sensor);
    const slots = neighbours.found.values;
    const detects = attitudeMask(sensor.detects);
    let count = 0;
    for (let i = 0; i < near; i++) {
      if (slots[i] !== slot && state.attitudeOf(slot, slots[i]) & detects) slots[count++] = slots[i];
    }
    neighbours.listFound(count, this.#candidates);
    return count;
  }

  #detect(member: Member, other: Member, sensor: SensorSettings, { checkedAt }: Scan): boolean | Vector {
    const { state } = this;
    const answer = sensor.detect(member.agent, other.agent);
    state.journal?.answered('detect', member.id, other.id, answer);
    if (!answer || answer === true) return !!answer;
    if (typeof answer !== 'object' || !('strength' in answer) || 'x' in answer)
      return vector(answer, 'sensors.detect result');
    const { strength, position } = HINT(answer, 'sensors.detect result');
    if (strength === 0) return false;
    const seconds = checkedAt === NEVER ? state.seconds : state.time - checkedAt;
    const clue = position ?? state.positionOf(other);
    const amount = strength === Infinity ? 1 : strength * seconds;
    return state.systems.awareness.suspect(member, other.slot, amount, clue, sensor.interval) && (position ?? true);
  }
}

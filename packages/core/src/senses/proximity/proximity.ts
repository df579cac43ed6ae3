import { amountOrInfinity, optional, record, vector } from '../../fields/checks.js';
import type { Tape } from '../../fields/tape.js';
import { ensureCapacity } from '../../math/arrays.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { PairTable } from '../../state/pair-table.js';
import type { State } from '../../state/state.js';
import { attitudeMask } from '../../state/teams.js';
import type { AgentSettings } from '../../world/features.js';
import { Feeler } from './feeler.js';
import type { Hint, ProximitySettings, SensorSettings } from './settings.js';

type Sensor = ProximitySettings | SensorSettings;

/** The last reading of a proximity sensor, or of one of the user's own. */
export class Scan {
  /** NaN before its first check. In a class, unlike a plain object, V8 is sure to store it unboxed. */
  checkedAt = Number.NaN;
  /** By id. The list is replaced, never changed. */
  inside = NOBODY;

  constructor(readonly source: string) {}
}

const NOBODY: readonly Member[] = [];
const NO_SCANS: readonly Scan[] = [];

const checkHint = record<Hint>({ strength: amountOrInfinity, position: optional(vector) });

const hasSensors = (settings?: AgentSettings): boolean =>
  !!settings && (!!settings.proximity?.enabled || settings.sensors.length > 0);

const copyScans = (scans: readonly Scan[]): readonly Scan[] =>
  scans.length === 0 ? scans : scans.map((scan) => Object.assign(new Scan(scan.source), scan));

/** Runs each agent's proximity sensor, then its own sensors, cheapest first. */
export class Proximity implements System {
  /** Per slot. */
  scans: (readonly Scan[])[] = [];
  readonly feeler: Feeler;
  /** Its tag counts the owner's scans that hold the subject, so that removing an agent need not search them all. */
  readonly #holders = new PairTable();
  #hasSensors = new Uint8Array(0);
  #sensorCount = 0;
  /** Per slot: the last turn in which a sensor found it. Each agent's sensors run in a turn of their own. */
  #foundInTurn = new Float64Array(0);
  #turn = 0;
  /** Those in range of the sensor in hand. Only its start is in use. */
  readonly #candidates: Member[] = [];

  constructor(private readonly state: State) {
    this.feeler = new Feeler(state);
  }

  join({ slot }: Member): void {
    this.scans[slot] = NO_SCANS;
    this.#holders.reserve(slot + 1);
    this.#hasSensors = ensureCapacity(this.#hasSensors, slot + 1);
    this.#foundInTurn = ensureCapacity(this.#foundInTurn, slot + 1);
  }

  derive({ slot }: Member, before: AgentSettings | undefined, after: AgentSettings | undefined): void {
    this.#hasSensors[slot] = +hasSensors(after);
    this.#sensorCount += +hasSensors(after) - +hasSensors(before);
  }

  /** Sensors that have gone leave nothing behind. A loaded reading waits for its sensor until `sensors` is next set. */
  configured(member: Member, before: AgentSettings): void {
    const { proximity, sensors } = member.settings;
    if (proximity === before.proximity && sensors === before.sensors) return;
    this.scans[member.slot] = this.scans[member.slot].filter((scan) => {
      const isKept =
        scan.source === 'proximity'
          ? proximity?.enabled
          : sensors === before.sensors || sensors.find(({ source }) => source === scan.source)?.enabled;
      if (!isKept) this.report(member, scan, NOBODY);
      return isKept;
    });
  }

  leave(member: Member): void {
    const holders = this.#holders;
    for (const row of holders.heldBy(member.slot)) holders.delete(row);
    this.scans[member.slot] = NO_SCANS;
    for (const holder of holders.about(member.slot).map((row) => this.state.bySlot[holders.owner(row)])) {
      for (const scan of this.scans[holder.slot]) {
        this.report(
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
      if (!this.#hasSensors[order[i]]) continue;
      const member = bySlot[order[i]];
      const { proximity, sensors } = member.settings;
      this.#turn++;
      if (proximity?.enabled) this.#run(member, 'proximity', proximity);
      for (let j = 0; j < sensors.length; j++) if (sensors[j].enabled) this.#run(member, sensors[j].source, sensors[j]);
    }
  }

  /** An agent's reading from a source; a blank one if it has none. */
  openScan(slot: number, source: string): Scan {
    const scans = this.scans[slot];
    for (let i = 0; i < scans.length; i++) if (scans[i].source === source) return scans[i];
    const scan = new Scan(source);
    this.scans[slot] = [...scans, scan];
    return scan;
  }

  /** Replaces a reading, and tells who came and went. */
  report(member: Member, scan: Scan, inside: readonly Member[]): void {
    const before = new Set(scan.inside);
    for (const other of inside) if (!before.delete(other)) this.#note('entered', member, other, scan.source);
    for (const other of before) this.#note('left', member, other, scan.source);
    scan.inside = inside;
  }

  capture(tape: Tape): void {
    this.#holders.capture(tape);
    tape.write(this.scans.map(copyScans));
  }

  restore(tape: Tape): void {
    this.#holders.restore(tape);
    this.scans = tape.read<Scan[][]>().map(copyScans);
  }

  #note(event: 'entered' | 'left', member: Member, other: Member, source: string): void {
    const holders = this.#holders;
    const row = holders.open(member.slot, other.slot);
    holders.setTag(row, holders.tag(row) + (event === 'entered' ? 1 : -1));
    if (holders.tag(row) === 0) holders.delete(row);
    this.state.events.emit(event, { agent: member.agent, target: other.agent, source });
  }

  #run(member: Member, source: string, sensor: Sensor): void {
    const { time, systems } = this.state;
    const scan = this.openScan(member.slot, source);
    if (time - scan.checkedAt < sensor.interval - INSTANT) return;
    const candidates = this.#candidates;
    const { inside } = scan;
    let found = 0;
    let isSame = true;
    for (let i = 0, old = 0, count = this.#gather(member, sensor); i < count; i++) {
      const other = candidates[i];
      while (old < inside.length && inside[old].id < other.id) old++;
      const wasInside = old < inside.length && inside[old] === other;
      const isKnown = this.#foundInTurn[other.slot] === this.#turn || systems.awareness.sees(member.slot, other.slot);
      let answer: boolean | Vector;
      if (!('detect' in sensor)) answer = this.feeler.reaches(member, other, sensor);
      // A costly test is spared for someone whom a cheaper sense has found; its last answer stands.
      else answer = isKnown ? wasInside : this.#detect(member, other, sensor, scan);
      if (!answer) continue;
      if (!isKnown) systems.memory.sense(member.slot, other.slot, source, answer === true ? undefined : answer);
      this.#foundInTurn[other.slot] = this.#turn;
      candidates[found++] = other;
      isSame &&= wasInside;
    }
    scan.checkedAt = time;
    if (!isSame || found !== inside.length) this.report(member, scan, candidates.slice(0, found));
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
    const { strength, position } = checkHint(answer, 'sensors.detect result');
    if (strength === 0) return false;
    const seconds = Number.isNaN(checkedAt) ? state.seconds : state.time - checkedAt;
    const clue = position ?? state.positionOf(other);
    const amount = strength === Infinity ? 1 : strength * seconds;
    return state.systems.awareness.suspect(member, other.slot, amount, clue, sensor.interval) && (position ?? true);
  }
}

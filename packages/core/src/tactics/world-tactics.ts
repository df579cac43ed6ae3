import type { Vector } from '../math/vector.js';
import type { Tape } from '../rollback/tape.js';
import type { Attachment } from '../world/attachment.js';
import { stateOf } from '../world/state.js';
import type { Ways } from '../world/ways.js';
import type { World } from '../world/world.js';
import type { Doors } from './floor/doors.js';
import type { FloorGraph } from './floor/graph.js';
import { doorsFingerprint, fingerprintOf } from './saving/fingerprint.js';

export const KIND = 'tactics';
export const VERSION = 1;
/** Seconds of the world's time after which it lets go of a search or squad that nobody updates. */
const IDLE_LIFE = 10;

export interface Claim {
  readonly id: number;
  readonly position: Vector;
  readonly radius: number;
}

/** A search or a squad. */
export interface Mind<Moment = unknown> {
  readonly graph: FloorGraph;
  capture(): Moment;
  restore(moment: Moment): void;
  /** As plain data. */
  save(): object;
}

/** What tactics keeps in one world, so that it is saved and rolled back with it. */
export class WorldTactics implements Attachment {
  readonly kind = KIND;
  claims: readonly Claim[] = [];
  /** Of the floors that have been used with this world. */
  readonly #doors = new Set<Doors>();
  /** With the time of each one's last use. */
  #minds = new Map<Mind, number>();

  constructor(readonly world: World) {}

  #dropIdleMinds(): void {
    for (const [mind, usedAt] of this.#minds) if (this.world.time - usedAt > IDLE_LIFE) this.#minds.delete(mind);
  }

  use({ doors }: FloorGraph): void {
    if (doors.open.length > 0) this.#doors.add(doors);
  }

  keep(mind: Mind, usedAt = this.world.time): void {
    if (!this.#minds.has(mind)) {
      this.#dropIdleMinds();
      this.use(mind.graph);
    }
    this.#minds.set(mind, usedAt);
  }

  capture(tape: Tape): void {
    this.#dropIdleMinds();
    tape.write(this.claims);
    tape.write(Array.from(this.#doors, (doors) => [doors, doors.open]));
    tape.write(Array.from(this.#minds, ([mind, usedAt]) => [mind, usedAt, mind.capture()]));
  }

  restore(tape: Tape): void {
    this.claims = tape.read();
    for (const [doors, open] of tape.read<[Doors, boolean[]][]>()) doors.open = open;
    const minds = tape.read<[Mind, number, unknown][]>();
    this.#minds = new Map(minds.map(([mind, usedAt]) => [mind, usedAt]));
    for (const [mind, , moment] of minds) mind.restore(moment);
  }

  save(): object {
    this.#dropIdleMinds();
    const ways = stateOf(this.world).ways as (Ways & { graph: FloorGraph }) | undefined;
    return {
      version: VERSION,
      claims: this.claims,
      doors: Array.from(this.#doors, (doors) => ({ of: doorsFingerprint(doors), open: doors.open })),
      sound: ways && { floor: fingerprintOf(ways.graph), alerts: ways.carriesAlerts },
      minds: Array.from(this.#minds, ([mind, usedAt]) => ({
        floor: fingerprintOf(mind.graph),
        usedAt,
        ...mind.save(),
      })),
    };
  }
}

export function tacticsOf(world: World): WorldTactics {
  const state = stateOf(world);
  const known = state.attachments.find((attachment) => attachment instanceof WorldTactics);
  if (known) return known;
  const tactics = new WorldTactics(world);
  state.attachments = [...state.attachments, tactics];
  return tactics;
}

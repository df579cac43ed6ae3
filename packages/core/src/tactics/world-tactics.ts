import type { Undo } from '../fields/history.js';
import type { Tape } from '../fields/tape.js';
import type { Vector } from '../math/vector.js';
import type { Doors } from '../navigation/floor/doors.js';
import type { FloorGraph } from '../navigation/floor/graph.js';
import type { Attachment } from '../state/attachment.js';
import type { Ways } from '../state/ways.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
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

function undoOfMind(mind: Mind): Undo {
  const moment = mind.capture();
  return () => mind.restore(moment);
}

function undoOfDoors(doors: Doors): Undo {
  const { open } = doors;
  return () => {
    doors.open = open;
  };
}

/**
 * What tactics keeps in one world, so that it is saved and rolled back with it. A frame holds the minds and doors in
 * use. The others are found through the world's history, which notes each as it comes into use or falls idle.
 */
export class WorldTactics implements Attachment {
  readonly kind = KIND;
  claims: readonly Claim[] = [];
  /** Of the floors that have been used with this world. */
  readonly #doors = new Set<Doors>();
  /** With the time of each one's last use. */
  #minds = new Map<Mind, number>();

  constructor(readonly world: World) {}

  #dropIdleMinds(): void {
    for (const [mind, usedAt] of this.#minds) {
      if (this.world.time - usedAt <= IDLE_LIFE) continue;
      stateOf(this.world).store.history.record(mind, undoOfMind);
      this.#minds.delete(mind);
    }
  }

  use({ doors }: FloorGraph): void {
    if (doors.open.length === 0 || this.#doors.has(doors)) return;
    stateOf(this.world).store.history.record(doors, undoOfDoors);
    this.#doors.add(doors);
  }

  /** Call it before a mind changes. */
  keep(mind: Mind, usedAt = this.world.time): void {
    if (!this.#minds.has(mind)) {
      this.#dropIdleMinds();
      this.use(mind.graph);
      stateOf(this.world).store.history.record(mind, undoOfMind);
    }
    this.#minds.set(mind, usedAt);
  }

  capture(tape: Tape): void {
    tape.write(this.claims);
    tape.write(Array.from(this.#doors, (doors) => [doors, doors.open]));
    tape.write(Array.from(this.#minds, ([mind, usedAt]) => [mind, usedAt, mind.capture()]));
    // Last, since the history notes them after this frame's mark.
    this.#dropIdleMinds();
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

/** A mind that is about to be changed. */
export function inUse<Kind extends Mind & { world: World }>(mind: Kind): Kind {
  tacticsOf(mind.world).keep(mind);
  return mind;
}

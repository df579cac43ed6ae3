import { finite, or, whole } from '../../fields/checks.js';
import { Store } from '../../fields/store.js';
import { time } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Member } from '../../senses/state.js';
import type { WorldState } from '../../world/state.js';
import type { Door } from '../floor/doors.js';
import type { FloorShape } from '../floor/shape.js';
import { Bodies } from './bodies.js';
import { Contacts } from './contacts.js';
import { Intents } from './intents.js';
import { CROWD_OPTIONS } from './settings.js';
import { type Stance, Terrains } from './terrain.js';
import { Walkers } from './walkers.js';

/** What a crowd keeps apart from its walkers. */
const FACTS = {
  ...CROWD_OPTIONS,
  /** Seconds for which it has been updated. */
  time: or(time, 0),
  /** Search nodes that planning may still expand. A search is never cut short, so it can be in debt. */
  credit: or(finite, 0),
  /** The id of the last agent to have been given a route. The turn goes on from there. */
  lastPlanned: or(whole, 0),
};

/** A door or a link that a walker has come to, of which the listeners have yet to hear. */
export type Reached = { member: Member } & ({ door: Door } | { link: number; from: Vector; to: Vector });

/** All that the phases of a tick read and write. Only what is in `store` lasts from one update to the next. */
export class Tick {
  readonly store = new Store();
  readonly facts = this.store.declare(FACTS);
  readonly walkers = new Walkers(this.store);

  /** Its length. A fraction makes V8 store it unboxed. */
  seconds = 0.5;
  readonly terrains: Terrains;
  /** By row. */
  readonly stances: Stance[] = [];
  readonly bodies = new Bodies();
  readonly contacts = new Contacts();
  readonly intents = new Intents();
  readonly reached: Reached[] = [];
  /** They open once the tick is over, since that may change the mesh. */
  readonly doorsToOpen: Door[] = [];

  /** No walker gets nearer to a wall than `leastRadius`. */
  constructor(
    readonly state: WorldState,
    shape: FloorShape,
    leastRadius: number,
  ) {
    this.terrains = new Terrains(shape, leastRadius);
  }
}

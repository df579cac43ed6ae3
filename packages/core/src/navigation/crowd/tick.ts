import { amount, coordinate, finite, listOf, or, record, whole } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { Store } from '../../fields/store.js';
import { time } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Member } from '../../senses/state.js';
import type { Line, Part } from '../../state/attachment.js';
import type { WorldState } from '../../world/state.js';
import { declareFloor } from '../attached-floor.js';
import type { Door } from '../floor/doors.js';
import type { FloorGraph } from '../floor/graph.js';
import { Bodies } from './bodies.js';
import { Contacts } from './contacts.js';
import { linesAt } from './drawing.js';
import { Intents } from './intents.js';
import { CROWD_OPTIONS } from './settings.js';
import { type Stance, Terrains } from './terrain.js';
import { Walkers } from './walkers.js';

/** An agent's id and where it stood, and the distance at which a walker touches it. */
const FILLER = { agent: whole, x: coordinate, z: coordinate, reach: amount };
export type Filler = ValuesOf<typeof FILLER>;

/** A passage that agents fill. */
const PLUG = {
  fillers: listOf(record(FILLER)),
  /** That of the terrain, and the line from one of its walls to the other. */
  radius: amount,
  y: coordinate,
  fromX: coordinate,
  fromZ: coordinate,
  toX: coordinate,
  toZ: coordinate,
};
export type Plug = ValuesOf<typeof PLUG>;
export const MOST_PLUGS = 16;

/** What a crowd keeps apart from its walkers. */
const FACTS = {
  ...CROWD_OPTIONS,
  /** Seconds for which it has been updated. */
  time: or(time, 0),
  /** Search nodes that planning may still expand. A search is never cut short, so it can be in debt. */
  credit: or(finite, 0),
  /** The id of the last agent to have been given a route. The turn goes on from there. */
  lastPlanned: or(whole, 0),
  plugs: or(listOf(record(PLUG), MOST_PLUGS), []),
};

/** A door or a link that a walker has come to, of which the listeners have yet to hear. */
export type Reached = { member: Member } & ({ door: Door } | { link: number; from: Vector; to: Vector });

/** All that the phases of a tick read and write. Only what is in `stored` lasts from one update to the next. */
export class Tick implements Part {
  readonly kind = 'crowd';
  readonly stored = new Store();
  readonly facts = this.stored.declare(FACTS);
  readonly walkers = new Walkers(this.stored);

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

  constructor(
    readonly state: WorldState,
    graph: FloorGraph,
  ) {
    this.terrains = new Terrains(graph.parts.shape, graph.parts.radius);
    declareFloor(state, graph, this.stored);
    this.walkers.declareSaved(this.stored, state.lookUp);
  }

  memberIds(): number[] {
    return this.walkers.present().map(({ id }) => id);
  }

  refresh(): void {
    this.reached.length = 0;
    // Where two polygons meet, which of them a walker is in must not depend on the past that was undone.
    for (const stance of this.stances) stance.version = -1;
  }

  linesOf(agent: number): Line[] {
    const member = this.state.members.get(agent);
    const row = member ? this.walkers.rowOf(member) : -1;
    return row < 0 ? [] : linesAt(this.walkers.columns, row);
  }
}

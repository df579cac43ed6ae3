import { ArgumentError, flag, or, record, reference, refined } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { floorPoint, metres } from '../../fields/units.js';
import { checkOpeners } from '../../geometry/obstacle-options.js';
import type { Obstacle } from '../../geometry/obstacles.js';
import type { Vector } from '../../math/vector.js';
import { DoorPast } from './door-past.js';
import { flatDistance } from './plane.js';

const DOOR_FIELDS = {
  /**
   * One end of its threshold, which runs on the floor from wall to wall. An end that is less than half of `spacing`
   * short of a wall reaches it.
   */
  from: floorPoint,
  /** The other end of its threshold. */
  to: floorPoint,
  /** Whether it starts open. Change it later with `floor.doors[i].open`. */
  open: or(flag, true),
  /** Whether it stops walkers while it is shut. Give false for one that anybody can open. */
  blocksWalking: or(flag, true),
  /** The teams that may open it, or `'anyone'`. */
  openedBy: or(checkOpeners, []),
  /** Metres that it adds to the way of a sound while it is shut. */
  muffling: or(metres, 8),
};

/** A door to give a floor. It does not block sight. */
export interface DoorOptions extends OptionsOf<typeof DOOR_FIELDS> {}

/** A door of a floor. Only one that is an obstacle blocks sight. */
export interface Door {
  /** Whether it is open. Set it to open or shut the door. */
  open: boolean;
  /** One end of its threshold. */
  readonly from: Readonly<Vector>;
  /** The other end of its threshold. */
  readonly to: Readonly<Vector>;
  /** The obstacle that it is, which opens and shuts with it. */
  readonly obstacle?: Obstacle;
}

export const DOOR = reference<Door>('door');

export const checkDoor = refined(record(DOOR_FIELDS), (door, field) => {
  if (flatDistance(door.from, door.to) === 0)
    throw new ArgumentError(`${field}.to`, 'must be across the doorway from `from`');
  return door;
});

/** Metres above or below a threshold within which a walk passes through the door, and not on another storey. */
export const DOOR_REACH = 1.5;

const MOST_GATES = 0xffff;

/** By gate: the metres that passing it adds, or `Infinity` if it bars the way. */
export type Tolls = readonly number[];

/**
 * The doors that a floor shares with its narrower copies. A gate is the doors on one side of a polygon or one step of
 * the lattice: none as a rule, which is gate 0, and seldom more than one.
 */
export class Doors {
  readonly settings: Required<DoorOptions>[];
  handles: readonly Door[];
  /** Catches up with the doors that are obstacles. */
  refresh: (() => void) | undefined;
  #open: readonly boolean[] = [];
  /** How many of the last doors are obstacles. */
  #leafCount = 0;
  #named: Set<string> | undefined;
  #noTolls: Tolls = [];
  readonly #teamTolls = new Map<string, Tolls>();
  readonly past = new DoorPast();
  readonly #gates: (readonly number[])[] = [[]];
  readonly #gateOf = new Map<string, number>();
  #tolls = { open: this.#open, walk: [0] as Tolls, sound: [0] as Tolls };

  constructor(settings: readonly Required<DoorOptions>[]) {
    const doors = this;
    const handleOf = ({ from, to }: Required<DoorOptions>, index: number): Door => ({
      from: Object.freeze(from),
      to: Object.freeze(to),
      get open(): boolean {
        return doors.open[index];
      },
      set open(value: boolean) {
        doors.past.note(doors.open, index);
        if (flag(value, 'open') !== doors.open[index])
          doors.open = doors.open.map((open, i) => (i === index ? value : open));
      },
    });
    this.settings = [...settings];
    this.handles = Object.freeze(settings.map(handleOf));
    this.#open = settings.map(({ open }) => open);
    for (const door of settings.keys()) this.gateWith(0, door);
  }

  /** Replaced at each change and never written to, so that it serves as its own version and snapshot. */
  get open(): readonly boolean[] {
    this.refresh?.();
    return this.#open;
  }

  /** A door that is an obstacle stays as it is, since the world saves it and rolls it back. */
  set open(open: readonly boolean[]) {
    const own = this.open.length - this.#leafCount;
    const isWhole = this.#leafCount === 0 && open.length === own;
    this.#open = isWhole ? open : this.#open.map((now, door) => (door < own ? open[door] : now));
  }

  /** Swaps the doors that are obstacles. They come after the floor's own. */
  setLeaves(leaves: readonly { settings: Required<DoorOptions>; handle: Door }[]): void {
    const own = this.settings.length - this.#leafCount;
    this.#leafCount = leaves.length;
    this.#named = undefined;
    this.settings.length = own;
    for (const { settings } of leaves) this.gateWith(0, this.settings.push(settings) - 1);
    this.handles = Object.freeze([...this.handles.slice(0, own), ...leaves.map(({ handle }) => handle)]);
    this.#open = [...this.#open.slice(0, own), ...leaves.map(({ settings }) => settings.open)];
  }

  /** Whether any door lists a team among those that may open it. */
  names(team: string): boolean {
    if (this.settings.length === 0) return false;
    this.#named ??= new Set(this.settings.flatMap(({ openedBy }) => (openedBy === 'anyone' ? [] : openedBy)));
    return this.#named.has(team);
  }

  mayOpen(door: number, team?: string): boolean {
    const { blocksWalking, openedBy } = this.settings[door];
    return !blocksWalking || openedBy === 'anyone' || (team !== undefined && openedBy.includes(team));
  }

  /** Without a team, for one who can open only what anyone can. */
  blocks(door: number, team?: string): boolean {
    return !this.open[door] && !this.mayOpen(door, team);
  }

  muffling(door: number): number {
    return this.open[door] ? 0 : this.settings[door].muffling;
  }

  doorsAt(gate: number): readonly number[] {
    return this.#gates[gate];
  }

  /** The gate that has a door as well as those of `gate`. */
  gateWith(gate: number, door: number): number {
    if (this.#gates[gate].includes(door)) return gate;
    const doors = [...this.#gates[gate], door].sort((a, b) => a - b);
    const found = this.#gateOf.get(doors.join()) ?? this.#gates.push(doors) - 1;
    if (found > MOST_GATES) throw new ArgumentError('doors', 'has too many that overlap each other');
    this.#gateOf.set(doors.join(), found);
    return found;
  }

  /** They hold until a door or the floor's shape changes. */
  tollsWhere(metresAt: (door: number) => number): Tolls {
    // A gate outlives a door that is removed.
    const { length } = this.open;
    return this.#gates.map((doors) => doors.reduce((sum, door) => (door < length ? sum + metresAt(door) : sum), 0));
  }

  /** As if every door were open. */
  get noTolls(): Tolls {
    if (this.#noTolls.length !== this.#gates.length) this.#noTolls = this.#gates.map(() => 0);
    return this.#noTolls;
  }

  /** The same list for as long as no door changes. */
  tolls(isSound: boolean): Tolls {
    if (this.#tolls.open !== this.open || this.#tolls.walk.length !== this.#gates.length) this.#renewTolls();
    return isSound ? this.#tolls.sound : this.#tolls.walk;
  }

  /** A function that holds a closure allocates at every call, so this is apart from its caller. */
  #renewTolls(): void {
    this.#teamTolls.clear();
    this.#tolls = {
      open: this.open,
      walk: this.tollsWhere((door) => (this.blocks(door) ? Infinity : 0)),
      sound: this.tollsWhere((door) => this.muffling(door)),
    };
  }

  /** For a walker who opens the doors that its team may. The same list for as long as no door changes. */
  tollsFor(team: string | undefined): Tolls {
    const common = this.tolls(false);
    if (team === undefined || this.settings.length === 0) return common;
    return this.#teamTolls.get(team) ?? this.#noteTolls(team, common);
  }

  #noteTolls(team: string, common: Tolls): Tolls {
    const own = this.tollsWhere((door) => (this.blocks(door, team) ? Infinity : 0));
    const tolls = own.every((metres, gate) => metres === common[gate]) ? common : own;
    this.#teamTolls.set(team, tolls);
    return tolls;
  }
}

import { object, record } from '../../fields/checks.js';
import type { Undo } from '../../fields/history.js';
import { IdList } from '../../fields/id-list.js';
import { id } from '../../fields/units.js';
import { DynamicTree } from '../../geometry/dynamic-tree.js';
import type { Table } from '../../geometry/heap.js';
import { FOUND_LAMPS, LAMP_TREE, LAMPS, NONE } from '../../kernel/layout/heap.js';
import {
  LAMP_AXIS,
  LAMP_DOUBLES,
  LAMP_ID,
  LAMP_INNER_COSINE,
  LAMP_INTENSITY,
  LAMP_LANTERN_SIZE,
  LAMP_LAYERS,
  LAMP_OUTER_COSINE,
  LAMP_POSITION,
  LAMP_RANGE,
} from '../../kernel/layout/light.js';
import { writeVector } from '../../math/arrays.js';
import { copy, FORWARD, unit } from '../../math/directions.js';
import { halfAngleCosine } from '../sight/view.js';
import type { State } from '../state.js';
import { checkLamp, type Lamp, type LampOptions } from './lights.js';

type Settings = Required<LampOptions>;

const ALL_ROUND = -2;

export class StoredLamp implements Lamp {
  slot = NONE;
  readonly #store: LampStore;

  constructor(
    store: LampStore,
    readonly id: number,
    public settings: Settings,
  ) {
    this.#store = store;
  }

  get options(): Settings {
    const { position, direction } = this.settings;
    return { ...this.settings, position: copy(position), direction: direction && copy(direction) };
  }

  get data(): unknown {
    return this.settings.data;
  }

  get removed(): boolean {
    return this.slot === NONE;
  }

  update(changes: Partial<LampOptions>): void {
    if (this.removed) throw new Error(`Lamp ${this.id} was removed`);
    this.#store.set(this, checkLamp(object(changes, 'changes'), '', this.settings));
  }

  toJSON(): object {
    return { id: this.id, data: this.data };
  }
}

/** Keeps lamps where the kernel can find those that reach a point. */
export class LampStore {
  readonly listed = new IdList<StoredLamp>();
  readonly bySlot: StoredLamp[] = [];
  readonly tree: DynamicTree;
  readonly found: Table<Float64Array>;
  readonly #rows: Table<Float64Array>;
  readonly #freeSlots: number[] = [];

  constructor(private readonly state: State) {
    this.tree = new DynamicTree(state.heap, LAMP_TREE);
    this.found = state.heap.table(FOUND_LAMPS, Float64Array);
    this.#rows = state.heap.table(LAMPS, Float64Array);
    const { listed } = this;
    listed.declareItems(
      state.stored,
      'lamps',
      record({ id, options: checkLamp }),
      ({ id, settings }) => ({ id, options: settings }),
      ({ id, options }) => this.create(options, id),
    );
    listed.declareNextId(state.stored, 'nextLampId');
  }

  create(options: unknown, id = this.listed.nextId): StoredLamp {
    const lamp = new StoredLamp(this, id, checkLamp(options, ''));
    this.set(lamp, lamp.settings);
    return lamp;
  }

  /** Adds a lamp or changes it or, given no settings, removes it. */
  set(lamp: StoredLamp, settings: Settings | undefined): void {
    this.state.assertIdle();
    this.state.store.history.record(lamp, this.#undoOf);
    this.#apply(lamp, settings);
  }

  readonly #undoOf = (lamp: StoredLamp): Undo => {
    const settings = lamp.removed ? undefined : lamp.settings;
    return () => this.#apply(lamp, settings);
  };

  #apply(lamp: StoredLamp, settings: Settings | undefined): void {
    if (!lamp.removed && lamp.settings.enabled && !settings?.enabled) this.tree.delete(lamp.slot);
    if (!settings) {
      if (!lamp.removed) this.#freeSlots.push(lamp.slot);
      lamp.slot = NONE;
      this.listed.delete(lamp);
      return;
    }
    if (lamp.removed) lamp.slot = this.#freeSlots.pop() ?? this.bySlot.length;
    lamp.settings = settings;
    this.bySlot[lamp.slot] = lamp;
    this.listed.add(lamp);
    if (settings.enabled) this.#write(lamp);
  }

  #write({ id, slot, settings }: StoredLamp): void {
    const { position, range, intensity, direction, angle, penumbra, layers, lanternSize } = settings;
    this.found.ensureCapacity(2 * this.bySlot.length);
    const rows = this.#rows.ensureCapacity(LAMP_DOUBLES * this.bySlot.length);
    const row = LAMP_DOUBLES * slot;
    writeVector(rows, row + LAMP_POSITION, position);
    writeVector(rows, row + LAMP_AXIS, direction ? unit(direction) : FORWARD);
    rows[row + LAMP_RANGE] = range;
    rows[row + LAMP_INTENSITY] = intensity;
    rows[row + LAMP_OUTER_COSINE] = direction ? halfAngleCosine(angle) : ALL_ROUND;
    rows[row + LAMP_INNER_COSINE] = direction ? halfAngleCosine(angle * (1 - penumbra)) : ALL_ROUND;
    rows[row + LAMP_LAYERS] = layers;
    rows[row + LAMP_LANTERN_SIZE] = lanternSize;
    rows[row + LAMP_ID] = id;
    const { x, y, z } = position;
    this.tree.set(slot, [x - range, y - range, z - range, x + range, y + range, z + range]);
  }
}

import { ArgumentError, assertVector, flag, or, positive, record, whole } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { floorPoint, inMetres } from '../../fields/units.js';
import { ZERO } from '../../math/directions.js';
import { add, distance, scale, subtract, type Vector } from '../../math/vector.js';
import { canSeeMany } from '../../senses/sight/can-see.js';
import { eyeOf } from '../../senses/sight/eye.js';
import type { SightSettings } from '../../senses/sight/settings.js';
import type { Member } from '../../senses/state.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { membersOf, VIEWERS } from './team-view.js';
import { viewPolygonOf } from './view-polygon.js';

export const FOG_OPTIONS = {
  /** A team's name, or the agents who share their sight. */
  team: VIEWERS,
  /** How many cells there are along x. */
  columns: whole,
  /** How many cells there are along z. */
  rows: whole,
  /** The side of a cell, in metres. */
  tileSize: or(inMetres(positive), 1),
  /** The corner of cell (0, 0). */
  position: or(floorPoint, ZERO),
  /** Whether the cell just behind a wall's face shows with that face, as a solid tile should. */
  revealWalls: or(flag, true),
};

/** The grid of a fog of war. Cells lie as the tiles of `addTiles` do, and there are at most {@value MAX_CELLS}. */
export interface FogOfWarOptions extends OptionsOf<typeof FOG_OPTIONS> {}

type Settings = Required<Omit<FogOfWarOptions, 'team'>> & { team: () => Member[] };

/** Gets a cell that shows, and the point at which it does. */
type Reveal = (cell: number, x: number, z: number) => void;

const MAX_CELLS = 4096 * 4096;
/** How far behind a wall's face its cell is looked for, as a share of a cell. */
const INTO_WALL = 0.01;

/** A grid over x and z of what a team sees, and of what it has ever seen. */
export class FogOfWar {
  /** Row by row: 1 for each cell whose middle a member could see, at its eye's height, at the last `update`. */
  readonly visible: Uint8Array;
  /** The same for any `update` so far. It is yours to save, fill or clear. */
  readonly explored: Uint8Array;
  readonly #state: WorldState;
  readonly #settings: Settings;

  constructor(world: World, options: FogOfWarOptions) {
    this.#state = stateOf(world);
    const { team, ...grid } = record(FOG_OPTIONS)(options, '');
    this.#settings = { ...grid, team: membersOf(this.#state, team) };
    const { columns, rows } = this.#settings;
    if (Math.max(1, columns) * Math.max(1, rows) > MAX_CELLS) {
      throw new ArgumentError('columns', `times rows must be at most ${MAX_CELLS}, not ${columns} times ${rows}`);
    }
    this.visible = new Uint8Array(columns * rows);
    this.explored = new Uint8Array(columns * rows);
  }

  /** Looks again, from where everything stands now. Darkness and lamps count. */
  update(): void {
    this.visible.fill(0);
    for (const member of this.#settings.team()) this.#look(member);
  }

  /** Whether the cell at a point was visible at the last `update`. It is false off the grid. */
  isVisible(point: Vector): boolean {
    assertVector(point, 'point');
    return this.visible[this.#cellAt(point.x, point.z)] === 1;
  }

  /** Whether the cell at a point has ever been visible. */
  isExplored(point: Vector): boolean {
    assertVector(point, 'point');
    return this.explored[this.#cellAt(point.x, point.z)] > 0;
  }

  #look(member: Member): void {
    const state = this.#state;
    const { light } = state.systems;
    const eye = eyeOf(state, member);
    // Lamps light patches that no one outline can hold. So all that would show in full light is tested, cell by cell.
    const hasPatches = light.ambient < 1 && light.lamps.listed.size > 0;
    const options = { light: hasPatches ? 1 : undefined, range: this.#farthestFrom(eye), tolerance: 0.001 };
    const outline = viewPolygonOf(state, member, options);
    const cells: number[] = [];
    const points: number[] = [];
    const reveal: Reveal = (cell, x, z) => {
      if (this.visible[cell]) return;
      if (!hasPatches) return this.#show(cell);
      cells.push(cell);
      points.push(x, eye.y, z);
    };
    this.#fill(outline, reveal);
    if (this.#settings.revealWalls) {
      for (let i = 0; i < outline.length; i++)
        this.#followWall(member, eye, outline.at(i - 1) as Vector, outline[i], reveal);
    }
    const isLit = new Uint8Array(cells.length);
    canSeeMany(state, member, points, isLit);
    for (let i = 0; i < cells.length; i++) if (isLit[i]) this.#show(cells[i]);
  }

  #show(cell: number): void {
    this.visible[cell] = 1;
    this.explored[cell] = 1;
  }

  /** Reveals each cell whose middle is inside an outline, between the places where its edges cross each row. */
  #fill(outline: Vector[], reveal: Reveal): void {
    const { columns, rows, tileSize, position } = this.#settings;
    const firstAfter = (metres: number, count: number): number =>
      Math.max(0, Math.min(count, Math.ceil(metres / tileSize - 0.5)));
    const crossings = new Map<number, number[]>();
    outline.forEach((b, i) => {
      const a = outline.at(i - 1) as Vector;
      const end = firstAfter(Math.max(a.z, b.z) - position.z, rows);
      for (let row = firstAfter(Math.min(a.z, b.z) - position.z, rows); row < end; row++) {
        const z = position.z + (row + 0.5) * tileSize;
        if (!crossings.has(row)) crossings.set(row, []);
        crossings.get(row)?.push(a.x + ((b.x - a.x) * (z - a.z)) / (b.z - a.z) - position.x);
      }
    });
    for (const [row, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let i = 0; i < xs.length; i += 2) {
        for (let column = firstAfter(xs[i], columns), end = firstAfter(xs[i + 1], columns); column < end; column++) {
          reveal(row * columns + column, position.x + (column + 0.5) * tileSize, position.z + (row + 0.5) * tileSize);
        }
      }
    }
  }

  /** Reveals the cells along an edge of the outline, if it is a wall, and not the edge of a shadow or of the range. */
  #followWall({ agent, settings }: Member, eye: Vector, a: Vector, b: Vector, reveal: Reveal): void {
    const { tileSize } = this.#settings;
    const length = distance(a, b);
    const outward = scale({ x: a.z - b.z, y: 0, z: b.x - a.x }, 1 / length);
    const away = outward.x * (a.x - eye.x) + outward.z * (a.z - eye.z);
    if (Math.abs(away) < 1e-6) return;
    const nudge = scale(outward, Math.sign(away) * INTO_WALL * tileSize);
    const along = (share: number): Vector => add(a, scale(subtract(b, a), share));
    const filter = { layers: (settings.sight as SightSettings).layers, viewer: agent };
    if (this.#state.rays.transmission(eye, add(along(0.5), nudge), filter) > 0) return;
    const count = Math.ceil((2 * length) / tileSize);
    const inset = Math.min(0.5, (INTO_WALL * tileSize) / length);
    for (let i = 0; i <= count; i++) {
      const { x, z } = along(inset + ((1 - 2 * inset) * i) / count);
      const cell = this.#cellAt(x + nudge.x, z + nudge.z);
      if (cell >= 0) reveal(cell, x - nudge.x, z - nudge.z);
    }
  }

  /** Metres to just past the farthest corner of the grid. */
  #farthestFrom({ x, z }: Vector): number {
    const { columns, rows, tileSize, position } = this.#settings;
    const across = Math.max(x - position.x, position.x + columns * tileSize - x);
    const down = Math.max(z - position.z, position.z + rows * tileSize - z);
    return Math.sqrt(across * across + down * down) + tileSize;
  }

  /** -1 off the grid. */
  #cellAt(x: number, z: number): number {
    const { columns, rows, tileSize, position } = this.#settings;
    const column = Math.floor((x - position.x) / tileSize);
    const row = Math.floor((z - position.z) / tileSize);
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
  }
}

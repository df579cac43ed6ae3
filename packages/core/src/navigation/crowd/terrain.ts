import type { Member } from '../../senses/state.js';
import type { Tolls } from '../floor/doors.js';
import { type Footing, type NavMesh, TOUCH } from '../floor/mesh.js';
import { PathSearch } from '../floor/search.js';
import type { FloorShape } from '../floor/shape.js';
import type { Space } from '../floor/space.js';
import { SEAM } from '../floor/stitch.js';
import { type Aim, slideTo } from '../floor/walk.js';

/** Radii are rounded up to such steps, since each one costs a mesh. */
const STEPS_A_METRE = 20;

/** The floor as walkers of one width, who may open the same doors, find it now. On its mesh they are points. */
export class Terrain {
  space!: Space;
  mesh!: NavMesh;
  search!: PathSearch;
  /** Bars every shut door, as bodies find them. */
  shut: Tolls = [];
  /** Bars the doors that these walkers cannot open, for planning. */
  locked: Tolls = [];
  hasShutDoors = false;
  hasDoorsToOpen = false;
  /** Rises whenever the mesh's polygons may have new numbers. */
  version = 0;
  #meshVersion = -1;
  #open: readonly boolean[] = [];

  constructor(
    private readonly shape: FloorShape,
    readonly radius: number,
    /** Only for a team that some door names. */
    readonly team: string | undefined,
  ) {
    this.refresh();
  }

  refresh(): void {
    const space = this.shape.spaceFor(this.radius);
    if (space !== this.space || space.mesh.version !== this.#meshVersion) this.version++;
    if (space !== this.space) this.search = new PathSearch(space);
    this.space = space;
    this.mesh = space.mesh;
    this.#meshVersion = space.mesh.version;
    const { doors } = space;
    const locked = doors.tollsFor(this.team);
    if (locked === this.locked && doors.open === this.#open) return;
    this.#open = doors.open;
    this.locked = locked;
    this.shut = doors.tollsWhere((door) => (doors.open[door] ? 0 : Infinity));
    this.hasShutDoors = doors.open.includes(false);
    this.hasDoorsToOpen = this.shut.some((toll, gate) => toll !== locked[gate]);
  }
}

/** The terrains of one crowd, each made when first needed. */
export class Terrains {
  readonly #all: Terrain[] = [];

  /** No walker gets nearer to a wall than `leastRadius`. */
  constructor(
    private readonly shape: FloorShape,
    private readonly leastRadius: number,
  ) {}

  refresh(): void {
    for (let i = 0; i < this.#all.length; i++) this.#all[i].refresh();
  }

  /** A team that no door names shares its terrains with all such others. */
  keyOf(member: Member): string | undefined {
    const { doors } = this.shape;
    return doors.settings.length > 0 && doors.names(member.settings.team) ? member.settings.team : undefined;
  }

  for(bodyRadius: number, team: string | undefined): Terrain {
    const { seam, clearance = 0 } = this.shape.layout;
    // Only a navmesh has seams. If it does not say what radius it was made for, it is taken to suit everyone.
    const suitsAll = seam === SEAM && clearance === 0;
    const rounded =
      suitsAll || bodyRadius <= clearance ? 0 : Math.ceil(bodyRadius * STEPS_A_METRE - 1e-6) / STEPS_A_METRE;
    const radius = Math.max(rounded, this.leastRadius);
    let terrain = this.#all.find((other) => other.radius === radius && other.team === team);
    if (!terrain) {
      terrain = new Terrain(this.shape, radius, team);
      this.#all.push(terrain);
    }
    return terrain;
  }
}

/** Where a walker stands on its terrain. It is worked out from the walker's columns, and never saved. */
export class Stance implements Footing {
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  /** -1 off the floor. */
  polygon = -1;
  /** Of the terrain, when the polygon was found. */
  version = -1;
  /** Where it was last known to be in the polygon that a look-up would give. */
  foundX = Number.NaN;
  foundZ = Number.NaN;
  /** A circle that lies well inside its polygon. Steps within that need no look at the mesh. */
  roomX = 0.5;
  roomZ = 0.5;
  room = -0.5;

  constructor(
    readonly terrain: Terrain,
    readonly radius: number,
  ) {}

  moveTo({ x, y, z, polygon }: Footing): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.polygon = polygon;
    this.foundX = Number.NaN;
    this.room = 0;
  }

  /** Slides toward `aim`, with the same result as `slideTo`. */
  stepTo(aim: Aim): void {
    const { mesh, shut } = this.terrain;
    const dx = aim[0] - this.roomX;
    const dz = aim[1] - this.roomZ;
    if (!(this.room > 0 && dx * dx + dz * dz < this.room * this.room) && !this.#findRoomAt(aim)) {
      slideTo(mesh, this, aim, shut);
      return;
    }
    this.x = this.foundX = aim[0];
    this.z = this.foundZ = aim[1];
    this.y = mesh.heightAt(this.polygon, this.x, this.z);
  }

  #findRoomAt(aim: Aim): boolean {
    const { x, z, next, first, seam } = this.terrain.mesh;
    const margin = 4 * TOUCH + 2 * seam;
    const start = first[this.polygon];
    let room = Infinity;
    let side = start;
    do {
      const dx = x[next[side]] - x[side];
      const dz = z[next[side]] - z[side];
      // It errs on the small side, which spares a square root.
      const depth = (dx * (aim[1] - z[side]) - dz * (aim[0] - x[side])) / (Math.abs(dx) + Math.abs(dz));
      room = Math.min(room, depth - margin);
      side = next[side];
    } while (side !== start && room > 0);
    this.room = room;
    this.roomX = aim[0];
    this.roomZ = aim[1];
    return room > 0;
  }
}

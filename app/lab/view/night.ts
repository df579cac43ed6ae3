import type { Agent, World } from 'packhunt';
import { DataTexture, LinearFilter, Mesh, type MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';

/** Along each side of the field. One more at each end is stretched over the land beyond. */
const CELLS = 150;
const SIDE = CELLS + 2;
/** How far the land is darkened, in widths of the field. */
const EXTENT = 20;
/** That of a thief's centre, m. */
const HEIGHT = 1;
/** Red, green, blue and opacity. */
const COLORS = { dark: [16, 12, 48, 225], lit: [255, 226, 130, 120], watched: [255, 40, 90, 170] };
/** The share of a watched place's colour that says so. The rest still shows its light. */
const TINT = 0.7;

/** Paints on the ground how much light falls on each place, and where a guard would see a thief. */
export class Night extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  private readonly pixels = new Uint8Array(4 * SIDE * SIDE);
  private readonly texture = new DataTexture(this.pixels, SIDE, SIDE);
  private readonly points = new Float64Array(3 * SIDE * SIDE);
  private lights = new Float32Array(0);
  private painted: { world: World; time: number } | undefined;

  constructor(size: number) {
    const width = (size * SIDE) / CELLS;
    super(new PlaneGeometry(EXTENT * width, EXTENT * width).rotateX(-Math.PI / 2));
    Object.assign(this.texture, { magFilter: LinearFilter, minFilter: LinearFilter, colorSpace: SRGBColorSpace });
    this.texture.repeat.setScalar(EXTENT);
    this.texture.offset.setScalar((1 - EXTENT) / 2);
    this.material.setValues({ map: this.texture, transparent: true, depthWrite: false, fog: false });
    this.position.y = 0.05;
    this.renderOrder = -2;
    const middleOf = (cell: number): number => ((cell + 0.5) / SIDE - 0.5) * width;
    for (let i = 0; i < SIDE * SIDE; i++) {
      this.points.set([middleOf(i % SIDE), HEIGHT, -middleOf(Math.floor(i / SIDE))], 3 * i);
    }
  }

  draw(world: World, guards: Agent[]): void {
    this.visible = world.lights.ambient < 1;
    if (!this.visible || (this.painted?.world === world && this.painted.time === world.time)) return;
    // A scene's lamps and walls stand still for as long as its world lasts.
    if (this.painted?.world !== world) this.lights = this.measureLight(world);
    this.painted = { world, time: world.time };
    const views = guards.map((guard) => {
      const view = new Uint8Array(SIDE * SIDE);
      guard.canSeeMany(this.points, view);
      return view;
    });
    const { dark, lit, watched } = COLORS;
    this.lights.forEach((light, cell) => {
      const isWatched = isOnField(cell) && views.some((view) => view[cell]);
      const lamplight = light - world.lights.ambient;
      const [shade, glow] = [dark[3] * (1 - light) ** 2, lit[3] * lamplight];
      for (let channel = 0; channel < 3; channel++) {
        const color = (dark[channel] * shade + lit[channel] * glow) / (shade + glow);
        this.pixels[4 * cell + channel] = isWatched ? color + TINT * (watched[channel] - color) : color;
      }
      this.pixels[4 * cell + 3] = Math.max(shade + glow, isWatched ? watched[3] : 0);
    });
    this.texture.needsUpdate = true;
  }

  private measureLight({ lights }: World): Float32Array<ArrayBuffer> {
    const { points } = this;
    return Float32Array.from({ length: SIDE * SIDE }, (_, cell) =>
      isOnField(cell) ? lights.at({ x: points[3 * cell], y: HEIGHT, z: points[3 * cell + 2] }) : lights.ambient,
    );
  }
}

function isOnField(cell: number): boolean {
  const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
  return column > 0 && column <= CELLS && row > 0 && row <= CELLS;
}

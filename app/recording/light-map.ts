import type { Agent, World } from 'packhunt';
import {
  type Box3,
  DataTexture,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';

/** Cells are this wide, or wider where there would be too many along a side, m. */
const FINEST = 0.3;
const MOST_CELLS = 384;
/** How far the ambient light is painted, in widths of what is measured. */
const EXTENT = 20;
/** Red, green and blue. The dark is pale enough for ink to show on it. */
const [DARK, LIT] = [new Vector3(84, 76, 136), new Vector3(255, 244, 200)];
/** The ground is looked for so far under an agent, m. */
const DEEPEST = 2.5;
/** What a frame gives to measuring. It is a share, or slow frames would leave the picture out of date for long. */
const BUDGET = { share: 0.4, leastMs: 8 };

/** Paints `world.lights.at` on the ground that an agent stands on, as it would fall on someone there. */
export class LightMap extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  private readonly texture: DataTexture;
  private readonly pixels: Uint8Array;
  /** Along each side. The outermost hold the ambient light, and are stretched over all that lies beyond. */
  private readonly cells: number;
  private readonly width: number;
  private height = 0;
  private row = 0;
  private staleRows = 0;

  /** It measures the light within `area`, and shows `ambient` until it has. */
  constructor(area: Box3, ambient: number) {
    const size = area.getSize(new Vector3());
    const width = Math.max(size.x, size.z);
    super(new PlaneGeometry(EXTENT * width, EXTENT * width).rotateX(-Math.PI / 2), new MeshBasicMaterial());
    this.width = width;
    this.cells = Math.min(MOST_CELLS, Math.ceil(width / FINEST));
    this.pixels = new Uint8Array(4 * this.cells ** 2);
    for (let cell = 0; cell < this.cells ** 2; cell++) this.paint(cell, ambient);
    this.texture = new DataTexture(this.pixels, this.cells, this.cells);
    Object.assign(this.texture, { magFilter: LinearFilter, minFilter: LinearFilter, colorSpace: SRGBColorSpace });
    this.texture.repeat.setScalar(EXTENT);
    this.texture.offset.setScalar((1 - EXTENT) / 2);
    this.material.setValues({ map: this.texture, depthWrite: false, fog: false });
    this.renderOrder = -1;
    area.getCenter(this.position);
  }

  /** Call it when the moment or the chosen agent has changed. */
  follow(world: World, agent: Agent | undefined): void {
    this.visible = world.lights.ambient < 1;
    this.staleRows = this.visible ? this.cells : 0;
    if (!agent) return;
    const chest = new Vector3().copy(agent.position).lerp(agent.eye, 0.5);
    const ground = world.raycast(chest, { ...chest, y: chest.y - DEEPEST }, { ignore: agent })?.point;
    this.height = chest.y;
    this.position.y = (ground ?? agent.position).y;
  }

  /** Measures some of the rows that are out of date. Returns whether there are more. */
  catchUp({ lights }: World, frameSeconds: number): boolean {
    const { cells, width, position } = this;
    const isInside = (index: number): boolean => index > 0 && index < cells - 1;
    const offsetOf = (index: number): number => ((index + 0.5) / cells - 0.5) * width;
    const end = performance.now() + Math.max(BUDGET.leastMs, 1000 * BUDGET.share * frameSeconds);
    for (; this.staleRows > 0 && performance.now() < end; this.staleRows--) {
      const row = this.row++ % cells;
      for (let column = 0; column < cells; column++) {
        const point = { x: position.x + offsetOf(column), y: this.height, z: position.z - offsetOf(row) };
        this.paint(row * cells + column, isInside(row) && isInside(column) ? lights.at(point) : lights.ambient);
      }
      this.texture.needsUpdate = true;
    }
    return this.staleRows > 0;
  }

  private paint(cell: number, light: number): void {
    const { x, y, z } = DARK.clone().lerp(LIT, light);
    this.pixels.set([x, y, z, 255], 4 * cell);
  }
}

import type { Lamp, Vector, World } from 'packhunt';
import { Data3DTexture, LinearFilter, RedFormat, Vector3 } from 'three';

/** Cells are this wide, or wider where there would be too many, m. */
const FINEST = 0.25;
const MOST_CELLS = 6e6;
const LAYER_HEIGHT = 1;

/** For a shader that has `LightVolume.uniforms`. */
export const LIGHT_GLSL = `
  uniform highp sampler3D lightVolume;
  uniform vec3 lightSpan;
  float lightAt(vec3 point) { return textureLod(lightVolume, point / lightSpan, 0.0).r; }`;

/** `world.lights.at` over the whole level, as a texture. So what looks dark is dark to the guards. */
export class LightVolume {
  readonly uniforms: { lightVolume: { value: Data3DTexture }; lightSpan: { value: Vector3 } };
  private readonly cell: Vector3;
  private readonly counts: Vector3;
  private readonly levels: Uint8Array;
  private readonly stale: Set<Lamp>;
  private sampling: Iterator<void> | undefined;

  constructor(
    private readonly world: World,
    size: Vector,
  ) {
    const span = new Vector3().copy(size).add({ x: 0, y: 3, z: 0 });
    const width = Math.max(FINEST, Math.sqrt((span.x * span.y * span.z) / LAYER_HEIGHT / MOST_CELLS));
    this.cell = new Vector3(width, LAYER_HEIGHT, width);
    this.counts = span.divide(this.cell).ceil();
    const { x, y, z } = this.counts;
    this.levels = new Uint8Array(x * y * z).fill(255 * world.lights.ambient);
    const texture = new Data3DTexture(this.levels, x, y, z);
    Object.assign(texture, { format: RedFormat, minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
    this.uniforms = { lightVolume: { value: texture }, lightSpan: { value: this.counts.clone().multiply(this.cell) } };
    this.stale = new Set(world.lights);
  }

  /** Call it when a lamp or a door at `point` has changed. */
  changedAt(point: Vector): void {
    for (const lamp of this.world.lights) {
      const { position, range } = lamp.options;
      if (new Vector3().copy(position).distanceTo(point) < range) this.stale.add(lamp);
    }
  }

  /** Samples some of what is out of date, nearest to `focus` first. Returns whether there is more. */
  catchUp(focus: Vector3, budgetMs: number): boolean {
    for (const end = performance.now() + budgetMs; performance.now() < end; ) {
      if (!this.sampling) {
        const [lamp] = [...this.stale].sort(
          (a, b) => focus.distanceTo(a.options.position) - focus.distanceTo(b.options.position),
        );
        if (!lamp) return false;
        this.stale.delete(lamp);
        this.sampling = this.sample(lamp);
      }
      if (!this.sampling.next().done) continue;
      this.sampling = undefined;
      this.uniforms.lightVolume.value.needsUpdate = true;
    }
    return true;
  }

  dispose(): void {
    this.uniforms.lightVolume.value.dispose();
  }

  /** Pauses after each row of cells. */
  private *sample({ options: { position, range } }: Lamp): Iterator<void> {
    const { cell, counts, levels } = this;
    const [from, to] = [-range, range].map((reach) =>
      new Vector3().copy(position).addScalar(reach).divide(cell).round().clamp(new Vector3(), counts),
    );
    const point = new Vector3();
    for (let z = from.z; z < to.z; z++) {
      for (let y = from.y; y < to.y; y++) {
        for (let x = from.x; x < to.x; x++) {
          point.set(x, y, z).addScalar(0.5).multiply(cell);
          if (point.distanceTo(position) > range) continue;
          levels[x + counts.x * (y + counts.y * z)] = 255 * this.world.lights.at(point);
        }
        yield;
      }
    }
  }
}

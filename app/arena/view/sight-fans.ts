import type { Agent, World } from 'packhunt';
import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, MeshBasicMaterial } from 'three';

export interface Fan {
  agent: Agent;
  color: number;
  /** m */
  range: number;
  /** Degrees. */
  fov: number;
  /** The layers that cut it short. */
  layers?: number;
}

const DEGREES_PER_RAY = 1.5;
/** Above the grass, m. */
const LIFT = 0.06;
const OPACITY = { atEye: 0.72, atRange: 0.36 };

const color = new Color();

/** Paints on the ground what agents can see, by casting a fan of rays at the height of each eye. */
export class SightFans extends Mesh {
  /** No paint falls outside a square field with sides of `size` metres. */
  constructor(private readonly size: number) {
    const look = { vertexColors: true, transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    super(new BufferGeometry(), new MeshBasicMaterial(look));
    this.frustumCulled = false;
    this.renderOrder = -1;
  }

  draw(world: World, fans: Fan[]): void {
    const raysOf = ({ fov }: Fan): number => Math.ceil(fov / DEGREES_PER_RAY);
    this.reserve(3 * fans.reduce((sum, fan) => sum + raysOf(fan), 0));
    const { position: positions, color: colors } = this.geometry.attributes;
    let vertex = 0;
    for (const fan of fans) {
      const { agent, range, fov, layers } = fan;
      const { eye, forward } = agent;
      const rays = raysOf(fan);
      const ends = Array.from({ length: rays + 1 }, (_, ray) => {
        const angle = Math.atan2(forward.x, forward.z) + ((ray / rays - 0.5) * fov * Math.PI) / 180;
        const [east, south] = [Math.sin(angle), Math.cos(angle)];
        const reach = Math.min(range, this.toEdge(eye.x, east), this.toEdge(eye.z, south));
        const end = { x: eye.x + reach * east, y: eye.y, z: eye.z + reach * south };
        return world.raycast(eye, end, { layers, ignore: agent })?.point ?? end;
      });
      color.set(fan.color);
      for (let ray = 0; ray < rays; ray++) {
        for (const { x, z } of [eye, ends[ray], ends[ray + 1]]) {
          const far = Math.hypot(x - eye.x, z - eye.z) / range;
          positions.setXYZ(vertex, x, LIFT, z);
          colors.setXYZW(vertex++, color.r, color.g, color.b, OPACITY.atEye + far * (OPACITY.atRange - OPACITY.atEye));
        }
      }
    }
    this.geometry.setDrawRange(0, vertex);
    positions.needsUpdate = colors.needsUpdate = true;
  }

  private toEdge(start: number, slope: number): number {
    return (this.size / 2 - Math.sign(slope) * start) / Math.abs(slope);
  }

  private reserve(vertices: number): void {
    if (this.geometry.attributes.position?.count >= vertices) return;
    this.geometry.dispose();
    this.geometry.setAttribute('position', new BufferAttribute(new Float32Array(3 * vertices), 3));
    this.geometry.setAttribute('color', new BufferAttribute(new Float32Array(4 * vertices), 4));
  }
}

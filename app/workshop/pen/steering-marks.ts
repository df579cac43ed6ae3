import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  Vector3,
} from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';
import type { PenFrame } from './frame.js';

const TRAIL = new Color(PALETTE.berry);
const WALK = new Color(PALETTE.ink);
const TARGET = new Color(0xffffff);
/** m */
const ARROW = { width: 0.11, head: 0.26, dash: 0.7 };
const LIFT = 0.04;

const matrix = new Matrix4();
const scale = new Vector3();

/** Layers are drawn in order, and over the body, which would otherwise hide a short trail and walk. */
const layerOf = (geometry: BufferGeometry, renderOrder: number): Instances =>
  Object.assign(
    new Instances(geometry.rotateX(-Math.PI / 2), new MeshBasicMaterial({ depthTest: false, transparent: true })),
    { renderOrder },
  );

/** What steering sees, on the ground: the trail's dots, a solid walk vector, and a dashed one to the goal's ring. */
export class SteeringMarks extends Group {
  private readonly rings = layerOf(new RingGeometry(0.85, 1, 40), 1);
  private readonly bars = layerOf(new PlaneGeometry().translate(0.5, 0, 0), 2);
  private readonly heads = layerOf(new CircleGeometry(1, 3).translate(-1, 0, 0), 3);
  private readonly dots = layerOf(new CircleGeometry(1, 12), 4);

  constructor() {
    super();
    this.add(this.rings, this.bars, this.heads, this.dots);
  }

  draw(frame: PenFrame | undefined): void {
    for (const layer of [this.rings, this.bars, this.heads, this.dots]) layer.reset();
    if (!frame) return;
    const { position, walk, trail, goal, resting } = frame;
    if (goal) lay(this.rings, goal, 0, 1, 1, TARGET);
    if (resting) return;
    if (goal) this.arrow(position, { x: goal.x - position.x, z: goal.z - position.z }, TARGET, true);
    // Both start at the creature, to show the angle between them.
    this.arrow(position, walk, WALK, false);
    for (const spot of trail) lay(this.dots, spot, 0, 0.1, 0.1, TRAIL);
  }

  private arrow(from: Spot, span: Spot, color: Color, isDashed: boolean): void {
    const length = Math.hypot(span.x, span.z);
    const shaft = length - 1.5 * ARROW.head;
    if (shaft <= 0) return;
    const yaw = Math.atan2(-span.z, span.x);
    const at = (away: number): Spot => ({ x: from.x + (span.x * away) / length, z: from.z + (span.z * away) / length });
    const [period, drawn] = isDashed ? [ARROW.dash, 0.6 * ARROW.dash] : [shaft, shaft];
    for (let end = shaft; end > 0; end -= period) {
      const start = Math.max(0, end - drawn);
      lay(this.bars, at(start), yaw, end - start, ARROW.width, color);
    }
    lay(this.heads, at(length), yaw, ARROW.head, ARROW.head, color);
  }
}

function lay(layer: Instances, { x, z }: Spot, yaw: number, length: number, width: number, color: Color): void {
  layer.put(
    matrix
      .makeRotationY(yaw)
      .scale(scale.set(length, 1, width))
      .setPosition(x, LIFT, z),
    color,
  );
}

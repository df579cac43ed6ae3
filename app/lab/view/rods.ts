import type { DebugRole, DebugShape, Vector } from 'packhunt';
import { Color, CylinderGeometry, Group, Matrix4, MeshBasicMaterial, Quaternion, SphereGeometry, Vector3 } from 'three';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';

/** A colour, and the radius of a line in metres. */
export type Ink = [color: number, radius: number];

export const INKS = {
  view: [PALETTE.paper, 0.03],
  zone: [0xff7a2e, 0.03],
  'dim-view': [PALETTE.violet, 0.03],
  proximity: [PALETTE.ink, 0.04],
  hearing: [PALETTE.ink, 0.04],
  communicator: [0x1f8fd0, 0.04],
  'clear-ray': [0x0b7f7c, 0.05],
  'blocked-ray': [PALETTE.berry, 0.05],
  'ray-hit': [PALETTE.ink, 0],
  meter: [0xff7a2e, 0.04],
  suspicion: [0xff7a2e, 0.04],
  noise: [PALETTE.violet, 0.04],
  memory: [PALETTE.violet, 0.03],
  signal: [0x1f8fd0, 0.04],
  lamp: [PALETTE.sun, 0.03],
  'unlit-lamp': [PALETTE.ink, 0],
  light: [PALETTE.sun, 0.02],
  thing: [PALETTE.stone, 0],
  'unnoticed-thing': [PALETTE.berry, 0],
  discovery: [PALETTE.berry, 0.04],
  walker: [PALETTE.stone, 0.02],
  'held-walker': [PALETTE.sun, 0.02],
  route: [PALETTE.stone, 0.02],
  goal: [PALETTE.stone, 0.02],
  'unreachable-goal': [PALETTE.berry, 0.02],
  cover: [PALETTE.stone, 0.03],
  'awaited-turn': [PALETTE.stone, 0.02],
  turn: [PALETTE.berry, 0.04],
  aim: [PALETTE.sun, 0.02],
  'line-of-fire': [PALETTE.berry, 0.05],
} satisfies Record<DebugRole, Ink>;

const UP = new Vector3(0, 1, 0);
const matrix = new Matrix4();
const color = new Color();

/** Lines with some body to them, as WebGL's own are one pixel wide. Call `reset`, then draw. */
export class Rods extends Group {
  private readonly rods = new Instances(new CylinderGeometry(1, 1, 1, 5, 1, true), new MeshBasicMaterial());
  private readonly beads = new Instances(new SphereGeometry(1, 10, 7), new MeshBasicMaterial());

  constructor() {
    super();
    this.add(this.rods, this.beads);
  }

  reset(): void {
    this.rods.reset();
    this.beads.reset();
  }

  line(from: Vector, to: Vector, [hex, radius]: Ink): void {
    const span = new Vector3().copy(to).sub(from);
    const middle = span.clone().multiplyScalar(0.5).add(from);
    const size = new Vector3(radius, span.length(), radius);
    const turn = new Quaternion().setFromUnitVectors(UP, span.normalize());
    this.rods.put(matrix.compose(middle, turn, size), color.set(hex));
  }

  bead({ x, y, z }: Vector, radius: number, [hex]: Ink): void {
    this.beads.put(matrix.makeScale(radius, radius, radius).setPosition(x, y, z), color.set(hex));
  }

  shape(shape: DebugShape): void {
    const ink = INKS[shape.role];
    if (shape.kind === 'sphere') this.bead(shape.center, shape.radius, ink);
    else for (let i = 1; i < shape.points.length; i++) this.line(shape.points[i - 1], shape.points[i], ink);
  }
}

import {
  BackSide,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Group,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { toYUp } from '../../src/creatures/internal.js';
import { Instances } from '../stage/instances.js';
import { PALETTE } from '../stage/palette.js';
import type { Puppet } from './puppet.js';

const INK = new Color(PALETTE.ink);
/** m */
const OUTLINE = 0.045;

const turn = new Quaternion();
const placing = new Matrix4();
const axes = new Matrix4();
const matrix = new Matrix4();
const size = new Vector3();

/** The parts of creatures that are built of solid shapes, and not of sticks. */
export class Solids extends Group {
  private readonly shapes = {
    ellipsoid: this.pair(new SphereGeometry(1, 16, 10)),
    cuboid: this.pair(new RoundedBoxGeometry(2, 2, 2, 1, 0.2)),
    cylinder: this.pair(new CylinderGeometry(1, 1, 2, 16).rotateZ(Math.PI / 2)),
  };

  reset(): void {
    for (const child of this.children) (child as Instances).reset();
  }

  put({ figure: { parts }, pose, places, tints, size: shrinking }: Puppet): void {
    parts.forEach(({ shape, radii, orientation }, part) => {
      if (shape === 'ball') return;
      const [x, y, z] = [orientation.x, orientation.y, orientation.z].map((axis) => new Vector3().copy(toYUp(axis)));
      turn.fromArray(pose, 3 * parts.length + 4 * part).normalize();
      placing.compose(places[part], turn, size.setScalar(shrinking)).multiply(axes.makeBasis(x, y, z));
      const { body, outline } = this.shapes[shape];
      body.put(matrix.copy(placing).scale(size.copy(radii)), tints[part]);
      outline.put(matrix.copy(placing).scale(size.addScalar(OUTLINE)), INK);
    });
  }

  private pair(geometry: BufferGeometry): { body: Instances; outline: Instances } {
    const body = new Instances(geometry, new MeshLambertMaterial());
    const outline = new Instances(geometry, new MeshBasicMaterial({ side: BackSide }));
    body.castShadow = true;
    this.add(body, outline);
    return { body, outline };
  }
}

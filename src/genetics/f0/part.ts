import { rotation } from '../frames.js';
import type { Part } from '../model.js';
import type { Values } from './lines.js';

export const SHAPES = ['ball', 'ellipsoid', 'cuboid', 'cylinder'] as const;

/** The part that the fields of a `p:` line describe. */
export const createPart = (values: Values<'p'>): Part => ({
  position: { x: values.x, y: values.y, z: values.z },
  orientation: rotation({ x: values.rx, y: values.ry, z: values.rz }),
  shape: SHAPES[values.sh],
  radii: { x: values.sx, y: values.sy, z: values.sz },
  friction: values.fr,
  density: values.dn,
  color: [values.vr, values.vg, values.vb],
  thickness: values.vs,
});

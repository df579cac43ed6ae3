import { asin, atan2, distance, type Vector } from '@packhunt/core/math';
import type { Model, Orientation, Part } from '../model.js';
import { writeNumber } from '../numbers.js';
import { LONGEST_STICK } from './grow.js';
import { defaultValues, type Values } from './lines.js';
import { SHAPES } from './part.js';
import { replaceF0Brain } from './write.js';

type Rounding = (value: number) => number;

const toThousandths: Rounding = (value) => Math.round(1000 * value) / 1000 + 0;
const unrounded: Rounding = (value) => value + 0;
const roundVector = ({ x, y, z }: Vector, round: Rounding): Vector => ({ x: round(x), y: round(y), z: round(z) });

/** Undoes `rotation`. Where the x axis is upright, two of the angles turn about one line, and z takes all of it. */
function anglesOf(axes: Orientation): Vector {
  const y = asin(axes.x.z);
  if (Math.abs(axes.x.z) > 1 - 1e-9) return { x: 0, y, z: atan2(-axes.y.x, axes.y.y) };
  return { x: atan2(axes.y.z, axes.z.z), y, z: atan2(axes.x.y, axes.x.x) };
}

function writePart(part: Part, position: Vector): string {
  const { shape, radii, density, friction, thickness, color } = part;
  const angles = roundVector(anglesOf(part.orientation), toThousandths);
  const [vr, vg, vb] = color.map(toThousandths);
  const values: Partial<Values<'p'>> = {
    ...(shape !== 'ball' && { sh: SHAPES.indexOf(shape), sx: radii.x, sy: radii.y, sz: radii.z }),
    dn: toThousandths(density),
    fr: toThousandths(friction),
    rx: angles.x,
    ry: angles.y,
    rz: angles.z,
    vs: toThousandths(thickness),
    vr,
    vg,
    vb,
  };
  const defaults: Record<string, unknown> = defaultValues('p');
  const changed = Object.entries(values).filter(([name, value]) => value !== defaults[name]);
  const coordinates = [position.x, position.y, position.z].map(writeNumber);
  return `p:${[...coordinates, ...changed.map(([name, value]) => `${name}=${value}`)].join(',')}`;
}

/** An f0 genotype that grows into this model, to a millimetre and a thousandth of a radian. */
export function writeModel({ parts, joints, neurons }: Model): string {
  const isSolid = parts.some(({ shape }) => shape !== 'ball');
  const positionsBy = (round: Rounding): Vector[] => parts.map(({ position }) => roundVector(position, round));
  const rounded = positionsBy(toThousandths);
  // Rounding its ends can carry a stick of the longest length past the limit.
  const canRound = isSolid || joints.every(({ from, to }) => distance(rounded[from], rounded[to]) <= LONGEST_STICK);
  const positions = canRound ? rounded : positionsBy(unrounded);
  const lines = [
    ...parts.map((part, index) => writePart(part, positions[index])),
    ...joints.map(({ from, to }) => `j:${from},${to}${isSolid ? ',sh=1' : ''}`),
  ];
  return replaceF0Brain(lines.join('\n'), neurons);
}

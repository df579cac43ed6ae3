import { toZUp } from '../axes.js';
import type { Ground, Hills } from '../ground.js';
import { PART_BIT, STICK_BIT } from './collision-bits.js';
import { element } from './xml.js';

// Of two frictions MuJoCo takes the larger, so with none here a part's own decides.
const UNDERFOOT = { friction: 0, contype: 0, conaffinity: PART_BIT };
const EDGED = { ...UNDERFOOT, conaffinity: PART_BIT | STICK_BIT };
const SMOOTH = { ...UNDERFOOT, priority: 1, condim: 1 };
const ENDLESS = [0, 0, 1];
/** Depth of solid ground under the lowest hill, m. */
const HILL_BASE = 2;

export interface GroundXml {
  assets: string[];
  geoms: string[];
}

function hillsXml({ size, columns, rows, heights }: Hills): GroundXml {
  const elevation = Array.from(heights);
  const low = elevation.reduce((a, b) => Math.min(a, b));
  const high = elevation.reduce((a, b) => Math.max(a, b));
  const extent = [size / 2, size / 2, Math.max(high - low, 1e-6), HILL_BASE];
  return {
    assets: [element('hfield', { name: 'hills', nrow: rows, ncol: columns, size: extent, elevation })],
    geoms: [element('geom', { type: 'hfield', hfield: 'hills', pos: [0, 0, low], ...UNDERFOOT })],
  };
}

function fenceXml(side: number): string[] {
  const inward = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  return inward.map(([x, y]) =>
    element('geom', {
      type: 'plane',
      size: ENDLESS,
      pos: [(-x * side) / 2, (-y * side) / 2, 0],
      zaxis: [x, y, 0],
      ...SMOOTH,
    }),
  );
}

export function groundXml({ floor, blocks, ramps, hills, fence }: Ground): GroundXml {
  const rolling = hills ? hillsXml(hills) : { assets: [], geoms: [] };
  return {
    assets: [
      ...rolling.assets,
      ...ramps.map((corners, i) => element('mesh', { name: `ramp${i}`, vertex: corners.map(toZUp) })),
    ],
    geoms: [
      element('geom', { type: 'plane', size: ENDLESS, pos: [0, 0, floor], ...UNDERFOOT }),
      ...rolling.geoms,
      ...blocks.map(({ center, size }) =>
        element('geom', { type: 'box', pos: toZUp(center), size: [size.x / 2, size.z / 2, size.y / 2], ...EDGED }),
      ),
      ...ramps.map((_, i) => element('geom', { type: 'mesh', mesh: `ramp${i}`, ...UNDERFOOT })),
      ...(fence === undefined ? [] : fenceXml(fence)),
    ],
  };
}

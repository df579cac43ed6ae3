import type { Level } from '../../src/framsbots/internal.js';

export interface Theme {
  /** The two greens of the mown field. */
  lawn: [number, number];
  /** Beyond its edge. */
  wild: number;
  stone: number;
  water: number;
  haze: number;
  crowns: number[];
  petals: number[];
  sun: [color: number, intensity: number];
  sky: [color: number, intensity: number];
}

const MEADOW: Theme = {
  lawn: [0xa6da6e, 0x9bd368],
  wild: 0x6db65c,
  stone: 0xe6cfae,
  water: 0x55c6d6,
  haze: 0xcdebe6,
  crowns: [0x3f9e58, 0x5cb553, 0x2f8f68, 0x86c44e],
  petals: [0xffffff, 0xfff0a0, 0xffc9dd],
  sun: [0xfff0d2, 2.2],
  sky: [0xd6e0ff, 1.75],
};

const ORCHARD: Theme = {
  ...MEADOW,
  lawn: [0x92dc86, 0x86d47f],
  wild: 0x62b583,
  stone: 0xf0d5c0,
  haze: 0xf3e3ec,
  crowns: [0xffb3cf, 0xffd3e0, 0xf793bd, 0x58b57c],
};

const HIGHLAND: Theme = {
  ...MEADOW,
  lawn: [0xa9d56a, 0xa4d167],
  wild: 0x88b458,
  haze: 0xf7e6c8,
  crowns: [0xf08a33, 0xe2603a, 0xf5b83d, 0x4f8f5c],
  petals: [0xffffff, 0xd9c2ff, 0xffe08a],
  sun: [0xffeccb, 2.4],
};

const DUSK: Theme = {
  lawn: [0x5aa596, 0x529c8f],
  wild: 0x3a7c80,
  stone: 0xd8cfe6,
  water: 0x3f68b0,
  haze: 0x565a9e,
  crowns: [0x2f7583, 0x3d6aa0, 0x348c80, 0x6a62b5],
  petals: [0xe6f4ff, 0xc8b8ff, 0xaff5e6],
  sun: [0xffdcc4, 1.9],
  sky: [0xb0b6ff, 1.75],
};

/** The land is dark by its paint more than by its light, so that creatures stay easy to see. */
const NIGHT: Theme = {
  lawn: [0x2c4468, 0x293f62],
  wild: 0x1c2c4c,
  stone: 0x8d8fc0,
  water: 0x1f3068,
  haze: 0x151838,
  crowns: [0x1f4260, 0x283c74, 0x204c60, 0x3c3a80],
  petals: [0x9fb4e8, 0x8f86d0, 0x7fc4c8],
  sun: [0xd4dcff, 1.6],
  sky: [0xaab0ff, 1.6],
};

/** Hunts are at dusk or at night, so that what enemies see can be drawn as light. */
export function themeOf({ mode, terrain, hunt }: Pick<Level, 'mode' | 'terrain' | 'hunt'>): Theme {
  if (mode === 'hunt') return hunt?.night ? NIGHT : DUSK;
  return { flat: MEADOW, blocks: ORCHARD, heights: HIGHLAND }[terrain];
}

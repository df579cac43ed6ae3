/** The colours of the 3D views. Those that the page shares are also in `ui/tokens.css`. */
export const PALETTE = {
  ink: 0x2b2144,
  paper: 0xfff9ec,
  sun: 0xffc233,
  berry: 0xe23a68,
  teal: 0x14aaa5,
  violet: 0x7a5ce8,
  sky: 0xbfe6ee,
  grass: 0x8fcb62,
  sand: 0xecd7a4,
  stone: 0xcfc0b4,
  wood: 0xb9794b,
  ice: 0xa5e3ff,
} as const;

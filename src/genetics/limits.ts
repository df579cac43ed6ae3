/** The most that is read. Anything larger is refused as soon as the reader meets it. */
export const LIMITS = {
  /** In one genotype. */
  characters: 1_000_000,
  /** Groups within groups, in f1. */
  nesting: 1_000,
  parts: 1_000,
  joints: 3_000,
  neurons: 2_000,
  /** Over all neurons. */
  inputs: 10_000,
  /** Of an f0 number that has no range of its own: a coordinate, a radius, an angle. */
  magnitude: 1_000_000,
  /** In one `.gen` file. */
  fileCharacters: 10_000_000,
  /** In one `.gen` file, warnings included. */
  fileEntries: 20_000,
} as const;

export const LEVEL_LIMITS = {
  enemies: 500,
  /** m */
  smallestSize: 10,
  size: 2_000,
  /** Columns or rows of a map. */
  mapSide: 200,
  mapCharacters: 1_000_000,
  /** Above or below ground level, m. */
  height: 1_000,
  // These three are over all the creatures in a level.
  parts: 15_000,
  joints: 20_000,
  neurons: 50_000,
  /** In the list of `enemyCreature`. */
  creatures: 50,
  hintCharacters: 500,
  /** In one route of a hunt. */
  routeStops: 50,
  /** In a night hunt. */
  lamps: 64,
} as const;

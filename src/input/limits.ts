/** The most that is read of a level, creature or replay. Anything larger is refused as soon as the reader meets it. */
export const FILE_LIMITS = {
  /** In a file, or in a link once it is unpacked. */
  characters: 10_000_000,
  /** Brackets within brackets. */
  nesting: 32,
  /** Numbers, strings, lists and objects in all. */
  values: 500_000,
  nameCharacters: 500,
} as const;

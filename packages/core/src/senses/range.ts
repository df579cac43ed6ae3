export interface RangeReading<T> {
  inside: T[];
  /** Since the last reading. */
  entered: T[];
  left: T[];
}

export function compareReadings<T>(before: ReadonlySet<T>, now: ReadonlySet<T>): RangeReading<T> {
  const inside = [...now];
  return {
    inside,
    entered: inside.filter((thing) => !before.has(thing)),
    left: [...before].filter((thing) => !now.has(thing)),
  };
}

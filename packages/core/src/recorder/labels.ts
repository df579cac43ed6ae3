/** The name in a `data`, if it is or has one. */
export function nameIn(data: unknown): string | undefined {
  const name = (data as { name?: unknown } | undefined)?.name ?? data;
  return typeof name === 'string' && name ? name : undefined;
}

/** As much of a `data` as `explain` reads: its name, or else only that there is one. */
export const labelOf = (data: unknown): string | true | undefined =>
  data === undefined || data === null ? undefined : (nameIn(data) ?? true);

/** One comparison with the reference data. It fails by throwing. */
export interface Case {
  name: string;
  run(): void | Promise<void>;
}

/** A family of cases, made from the folder of reference data. */
export type Check = (folder: string) => Iterable<Case>;

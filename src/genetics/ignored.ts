import { quote } from '../input/text.js';

/** Collects the parameters that a genotype gives and that have no effect here, each in words fit to show. */
export class IgnoredParameters {
  readonly found = new Set<string>();

  /** `owner` is a neuron's class, or the start of an f0 line. */
  add(owner: string, name: string): void {
    this.found.add(`${quote(name)} of ${quote(owner)}`);
  }
}

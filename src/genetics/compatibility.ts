import { quote } from '../input/text.js';
import { scan } from './f1/scan.js';
import { dependsOnVersion, f1Objections } from './f1/strictness.js';
import { readFormat } from './format.js';
import { GenotypeError } from './genotype-error.js';
import { growNoting } from './grow.js';
import { IgnoredParameters } from './ignored.js';
import type { Model } from './model.js';

// Where Packhunt and Framsticks part ways, told in warnings that are fit to show.

interface Named {
  name: string;
  genotype: string;
}

const MOST_LISTED = 3;

function listed(items: readonly string[]): string {
  const rest = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

const labelOf = ({ name }: Named): string => (name ? quote(name) : 'an unnamed creature');

/** Those that grow. The others are reported where they are used. */
function grown<T extends Named>(entries: readonly T[]): (T & { model: Model; ignored: string[] })[] {
  return entries.flatMap((entry) => {
    const ignored = new IgnoredParameters();
    try {
      return [{ ...entry, model: growNoting(entry.genotype, ignored), ignored: [...ignored.found] }];
    } catch (error) {
      if (error instanceof GenotypeError) return [];
      throw error;
    }
  });
}

function mayBeReshaped({ genotype }: Named): boolean {
  const { name, start } = readFormat(genotype);
  return name === 'f1' && dependsOnVersion(genotype, start);
}

/** The stretches of a valid genotype that are never read. Only f1 has any. */
export function skippedIn(genotype: string): { start: number; end: number }[] {
  const { name, start } = readFormat(genotype);
  return name === 'f1' ? scan(genotype, start).filter((gene) => gene.kind === 'skipped') : [];
}

/** The skipped text that would have grown a stick or a neuron. */
const skippedGrowth = ({ genotype }: Named): string[] =>
  skippedIn(genotype)
    .map(({ start, end }) => genotype.slice(start, end))
    .filter((text) => /[X[]/.test(text));

/** One that was `madeHere` is meant to have the shape that Packhunt grows. */
export function importWarnings(entries: readonly (Named & { madeHere: boolean })[]): string[] {
  const valid = grown(entries);
  const warnings: string[] = [];
  const reshaped = valid.filter((entry) => !entry.madeHere && mayBeReshaped(entry));
  if (reshaped.length > 0) {
    warnings.push(
      `newer versions of Framsticks grow another shape from f1 with L, C or Q, as in ${listed(reshaped.map(labelOf))}, and Packhunt grows the older one; if the file is from a newer version, convert it to f0 there and save that`,
    );
  }
  const slighted = valid.filter(({ ignored }) => ignored.length > 0);
  for (const entry of slighted) {
    const these = entry.ignored.length > 1 ? 'these parameters are' : 'this parameter is';
    warnings.push(`in ${labelOf(entry)}, ${these} ignored: ${entry.ignored.join(', ')}`);
  }
  for (const entry of valid) {
    const skipped = skippedGrowth(entry).map((text) => quote(text));
    if (skipped.length > 0)
      warnings.push(`in ${labelOf(entry)}, f1 skips ${listed(skipped)}; to grow it, put it inside parentheses`);
  }
  return warnings;
}

function doubledMuscles({ neurons }: Model): string[] {
  const taken = new Set<string>();
  for (const { class: kind, joint } of neurons) {
    if (joint === undefined || (kind !== '|' && kind !== '@')) continue;
    if (taken.has(kind + joint)) return [`two "${kind}" muscles on stick ${joint}`];
    taken.add(kind + joint);
  }
  return [];
}

/** What Framsticks would reject, or grow otherwise, in a `.gen` file of these. */
export function exportWarnings(entries: readonly Named[]): string[] {
  const valid = grown(entries);
  const warnings = valid.flatMap((entry) => {
    const { name, start } = readFormat(entry.genotype);
    const objections = [...(name === 'f1' ? f1Objections(entry.genotype, start) : []), ...doubledMuscles(entry.model)];
    return objections.length > 0 ? [`Framsticks may reject ${labelOf(entry)}, which has ${objections.join('; ')}`] : [];
  });
  const reshaped = valid.filter(mayBeReshaped);
  if (reshaped.length > 0) {
    warnings.push(
      `newer versions of Framsticks may grow another shape from ${listed(reshaped.map(labelOf))}, as they read f1's L, C and Q otherwise`,
    );
  }
  return warnings;
}

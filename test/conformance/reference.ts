import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Summary } from '../../src/genetics/summarize.js';

export type GenotypeRow = { id: string; source: string; genotype: string } & (
  | ({ valid: true } & Summary)
  | { valid: false }
);

/** The rows of a `.jsonl` file. Their number is checked, so that a cut-off file cannot pass. */
export function readRows<Row>(folder: string, file: string, count: number): Row[] {
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  assert.equal(lines.length, count, `${file} should have ${count} rows, not ${lines.length}`);
  return lines.map((line) => JSON.parse(line));
}

export const readGenotypeRows = (folder: string): GenotypeRow[] => readRows(folder, 'genotypes.jsonl', 311);

/** Deep equality in which numbers may differ by `tolerance`. A failure names the first place that differs. */
export function assertClose(actual: unknown, expected: unknown, tolerance: number, path: string): void {
  const differs = (): string => `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  if (typeof actual === 'number' && typeof expected === 'number') {
    assert.ok(Math.abs(actual - expected) <= tolerance, differs());
  } else if (isObject(actual) && isObject(expected)) {
    for (const key of Object.keys({ ...expected, ...actual })) {
      assertClose(actual[key], expected[key], tolerance, `${path}.${key}`);
    }
  } else if (actual !== expected) {
    assert.fail(differs());
  }
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GenotypeError, grow, readGen } from '../../../src/genetics/index.js';
import type { Case } from '../check.js';
import { readGenotypeRows } from '../reference.js';

/** For each file: its entries, how many of them are invalid, and how many also are rows of genotypes.jsonl. */
const FILES: Record<string, { entries: number; invalid: number; rows: number }> = {
  'walking.gen': { entries: 56, invalid: 0, rows: 56 },
  'demo-chase.gen': { entries: 4, invalid: 0, rows: 3 },
  'encoding_f1_best.gen': { entries: 30, invalid: 1, rows: 29 },
  'f0-parsing-test.gen': { entries: 13, invalid: 12, rows: 13 },
  'theaterwelcome.gen': { entries: 7, invalid: 0, rows: 1 },
  'tester.gen': { entries: 1, invalid: 0, rows: 1 },
  'neurons.gen': { entries: 1, invalid: 0, rows: 1 },
  'geometry.gen': { entries: 6, invalid: 0, rows: 0 },
  'HoF-f9.gen': { entries: 10, invalid: 0, rows: 10 },
  'HoF-vel-probab-0-1.gen': { entries: 1, invalid: 0, rows: 1 },
};

/** Published `.gen` files list all their entries, with the very text that the SDK reads from them. */
export function* genFiles(folder: string): Iterable<Case> {
  const allRows = readGenotypeRows(folder);
  const present = readdirSync(join(folder, 'files')).filter((file) => file.endsWith('.gen'));
  for (const file of new Set([...Object.keys(FILES), ...present])) {
    yield {
      name: file,
      run() {
        const { entries, warnings } = readGen(readFileSync(join(folder, 'files', file), 'utf8'));
        const texts = entries.map((entry) => entry.genotype ?? assert.fail(entry.error));
        const rows = allRows.filter((row) => row.source.endsWith(`/${file}`));
        const invalid = texts.filter((text) => !grows(text));
        assert.deepEqual({ entries: entries.length, invalid: invalid.length, rows: rows.length }, FILES[file]);
        assert.deepEqual(warnings, []);
        for (const row of rows) assert.ok(texts.includes(row.genotype), `no entry has the genotype of ${row.id}`);
      },
    };
  }
}

function grows(genotype: string): boolean {
  try {
    grow(genotype);
    return true;
  } catch (error) {
    if (error instanceof GenotypeError) return false;
    throw error;
  }
}

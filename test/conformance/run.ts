// Compares Packhunt with Framsticks' reference data, which cannot be shipped here: npm run conformance -- FOLDER
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Check } from './check.js';
import { brains } from './checks/brains.js';
import { gaits } from './checks/gaits.js';
import { genFiles } from './checks/gen-files.js';
import { genotypes } from './checks/genotypes.js';
import { roundTrips } from './checks/round-trips.js';

const CHECKS: Record<string, Check> = {
  genotypes,
  'gen-files': genFiles,
  'round-trips': roundTrips,
  brains,
  gaits,
};

const [given, ...chosen] = process.argv.slice(2);
// npm runs scripts in the package's folder; INIT_CWD is where the command was typed.
const folder = given && resolve(process.env.INIT_CWD ?? '.', given);
if (!folder || !existsSync(join(folder, 'genotypes.jsonl')) || !chosen.every((name) => Object.hasOwn(CHECKS, name))) {
  console.error('Usage: npm run conformance -- FOLDER [CHECK...]');
  console.error('FOLDER holds genotypes.jsonl, brains.jsonl and files/.');
  console.error(`The checks are ${Object.keys(CHECKS).join(', ')}; all run unless some are named.`);
  process.exit(1);
}

let passed = 0;
let failed = 0;

function fail(name: string, error: unknown): void {
  failed++;
  console.log(`FAIL ${name}: ${error instanceof Error ? error.message : error}`);
}

for (const name of chosen.length > 0 ? chosen : Object.keys(CHECKS)) {
  const before = { passed, failed };
  try {
    for (const testCase of CHECKS[name](folder)) {
      try {
        await testCase.run();
        passed++;
      } catch (error) {
        fail(`${name}, ${testCase.name}`, error);
      }
    }
  } catch (error) {
    fail(name, error);
  }
  console.log(`${name}: ${passed - before.passed} of ${passed - before.passed + failed - before.failed}`);
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

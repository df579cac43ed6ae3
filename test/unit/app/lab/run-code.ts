import { format } from 'node:util';
import * as packhunt from 'packhunt';

/** Runs a program from the lab against the library, and returns what it prints. */
export function runCode(code) {
  const lines = [];
  const body = code.replace(/^import (\{.*\}) from 'packhunt';/, 'const $1 = packhunt;');
  const console = { log: (...values) => lines.push(format(...values)) };
  new Function('packhunt', 'console', `'use strict';${body}`)(packhunt, console);
  return lines.join('\n');
}

#!/usr/bin/env node
import { reasonFor } from './files.js';
import { run } from './program.js';
import { reportError } from './terminal.js';

// Output may fail, or a reader such as `head` may leave early. The command goes on, since it may have a file to write.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});
process.stdout.once('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportError(`cannot write to standard output: ${reasonFor(error)}`);
});

await run(process.argv.slice(2));

#!/usr/bin/env node
import { createRequire } from 'node:module';
import { InputError } from '../input/input-error.js';
import { exportCommand } from './export.js';
import { inspectCommand } from './inspect.js';
import { levelsCommand } from './levels.js';
import { playCommand } from './play.js';
import { replayCommand } from './replay.js';
import { serveCommand } from './serve.js';
import { reportError } from './terminal.js';
import { trainCommand } from './train.js';
import { trialCommand } from './trial.js';

const { version } = createRequire(import.meta.url)('../../package.json');

const program = serveCommand()
  .version(version)
  .addCommand(levelsCommand())
  .addCommand(playCommand())
  .addCommand(replayCommand())
  .addCommand(inspectCommand())
  .addCommand(trialCommand())
  .addCommand(trainCommand())
  .addCommand(exportCommand());

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  reportError(error.message);
}

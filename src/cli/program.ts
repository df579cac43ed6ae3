import { createRequire } from 'node:module';
import { CommanderError } from 'commander';
import { InputError } from '../input/input-error.js';
import { exportCommand } from './export.js';
import { inspectCommand } from './inspect.js';
import { levelsCommand } from './levels.js';
import { playCommand } from './play.js';
import { replayCommand } from './replay.js';
import { serveCommand } from './serve.js';
import { note, reportError } from './terminal.js';
import { trainCommand } from './train.js';
import { trialCommand } from './trial.js';

const { version } = createRequire(import.meta.url)('../../package.json');

/** Runs one command line. A user's mistake is printed and sets the exit status; only a bug is thrown. */
export async function run(args: string[]): Promise<void> {
  const program = serveCommand()
    .version(version)
    .addCommand(levelsCommand())
    .addCommand(playCommand())
    .addCommand(replayCommand())
    .addCommand(inspectCommand())
    .addCommand(trialCommand())
    .addCommand(trainCommand())
    .addCommand(exportCommand());
  const outputError = (message: string): void => message.trimEnd().split('\n').forEach(note);
  for (const command of [program, ...program.commands]) command.exitOverride().configureOutput({ outputError });
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode;
    else if (error instanceof InputError) reportError(error.message);
    else throw error;
  }
}

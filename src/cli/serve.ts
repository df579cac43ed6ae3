import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { InputError } from '../input/input-error.js';
import { suggest } from '../input/suggest.js';
import { quote } from '../input/text.js';
import { numberBetween } from './options.js';
import { print } from './terminal.js';

/** Always the same, since a browser keeps progress and creatures by address. */
const USUAL_PORT = 7707;
const LOOPBACK = '127.0.0.1';
const APP_FOLDER = fileURLToPath(new URL('../../dist/app', import.meta.url));

/** Serves the files that are in a folder now, and no others, to this machine alone. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const setHeaders: NonNullable<Parameters<typeof sirv>[1]>['setHeaders'] = (response) => {
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
  };
  const server = createServer(sirv(folder, { etag: true, setHeaders })).listen(port, LOOPBACK);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const fault =
      cause.code === 'EADDRINUSE' ? 'is already in use, perhaps by another Packhunt' : `cannot be used (${cause.code})`;
    throw new InputError(`port ${port} ${fault}; choose another with --port, or any free one with --port 0`, { cause });
  });
  return server;
}

async function serve(options: { port: number; open: boolean }, { args, commands }: Command): Promise<void> {
  if (args.length > 0) {
    const names = commands.map((command) => command.name());
    throw new InputError(`there is no command ${quote(args[0])}; ${suggest(args[0], names)}`);
  }
  if (!existsSync(join(APP_FOLDER, 'index.html'))) throw new InputError('the app is not built; run "npm run build"');
  const server = await serveFolder(APP_FOLDER, options.port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print(`Packhunt is at ${address}`);
  print('Press Ctrl+C to stop.');
  const openByHand = (): void => print('Open that address in a browser.');
  if (options.open) await open(address).then((browser) => browser.on('error', openByHand), openByHand);
}

/** The program itself: what `packhunt` does with no command. */
export const serveCommand = (): Command =>
  new Command('packhunt')
    .description('With no command, serves the game, the workshop and the lab on this machine, and opens them.')
    .option(
      '--port <n>',
      'the port to listen on; 0 takes any free one',
      numberBetween(0, 65535, { whole: true }),
      USUAL_PORT,
    )
    .option('--no-open', 'do not open a browser')
    .enablePositionalOptions()
    .helpCommand(true)
    .allowExcessArguments()
    .action(serve);

import { delimiter } from 'node:path';
import { x } from 'tinyexec';

/** As in a user's terminal: without this project's tools on the path, and without what Vitest sets. */
const USERS_ENVIRONMENT = {
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NODE_ENV: undefined,
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Runs a program, or a command installed in the folder, to its end. Gives `{ stdout, stderr, exitCode }`. */
export const attempt = (folder, program, ...args) =>
  x(program, args, { nodeOptions: { cwd: folder, env: USERS_ENVIRONMENT } });

/** The same, for a program that must succeed. Gives its standard output. */
export async function run(folder, program, ...args) {
  const { stdout, stderr, exitCode } = await attempt(folder, program, ...args);
  if (exitCode !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${exitCode}\n${stdout}${stderr}`);
  return stdout;
}

/** Starts a program as a terminal does, so that Ctrl-C reaches its children too. */
export function start(folder, program, ...args) {
  const running = x(program, args, { nodeOptions: { cwd: folder, env: USERS_ENVIRONMENT, detached: true } });
  const { stdout, stderr, pid } = running.process;
  let output = '';
  let over = false;
  for (const stream of [stdout, stderr]) stream.on('data', (text) => (output += text));
  const ended = Promise.resolve(running).finally(() => (over = true));

  return {
    /** Waits for the program to print something, and gives the match. */
    async printed(pattern) {
      while (!over && !pattern.test(output)) await new Promise((resolve) => setTimeout(resolve, 20));
      if (!pattern.test(output)) throw new Error(`${program} ended without printing ${pattern}\n${output}`);
      return output.match(pattern);
    },
    /** Gives what `attempt` does, once the program has ended. */
    pressCtrlC() {
      if (!over) process.kill(-pid, 'SIGINT');
      return ended;
    },
  };
}

// The two places where engines are installed, each with its own lock file, so that the root needs none of them.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { x } from 'tinyexec';
import { installFolder } from '../../scripts/install-folder.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const EXAMPLES = join(ROOT, 'examples');
/** The folder for each end of the peer ranges. */
export const INSTALLS = { oldest: join(ROOT, 'test/game-engines/oldest-versions'), newest: EXAMPLES };

/** Runs a program with its output shown, and throws if it fails. */
export const run = (cwd, command, ...words) =>
  x(command, words, { throwOnError: true, nodeOptions: { cwd, stdio: 'inherit' } });

/** Gives each folder its engines, and @packhunt/core as a user gets it: from its tarball. */
export async function prepare(folders) {
  const scratch = mkdtempSync(join(tmpdir(), 'packhunt-core-'));
  try {
    const packing = x('npm', ['pack', '--silent', '--workspace=@packhunt/core', `--pack-destination=${scratch}`], {
      throwOnError: true,
      nodeOptions: { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] },
    });
    const [{ stdout }] = await Promise.all([packing, ...folders.map(installFolder)]);
    for (const folder of folders) {
      const home = join(folder, 'node_modules/@packhunt/core');
      rmSync(home, { recursive: true, force: true });
      mkdirSync(home, { recursive: true });
      await run(home, 'tar', '-xzf', join(scratch, stdout.trim()), '--strip-components=1');
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

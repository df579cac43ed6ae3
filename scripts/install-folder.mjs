// Some folders have a lock file of their own, so that the root needs none of their packages.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { x } from 'tinyexec';

/** Installs a folder's packages, unless it has those of its present lock file. */
export async function installFolder(folder) {
  const [lock, installed] = ['package-lock.json', 'node_modules/.installed-lock.json'].map((name) =>
    join(folder, name),
  );
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  await x('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'], {
    throwOnError: true,
    nodeOptions: { cwd: folder, stdio: 'inherit' },
  });
  cpSync(lock, installed);
}

// Lets `npm start` and `npm test` work alone, on a fresh clone or after a pull that changed the dependencies.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const locked = readJson('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  // A workspace is a link, and the lock file keeps its version under the folder that it links to.
  const { version } = locked[locked[folder].link ? locked[folder].resolved : folder];
  return existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;
}

// npm writes this file last, so an install that was cut short lacks it.
const finished = existsSync('node_modules/.package-lock.json');
const needed = Object.keys({ ...locked[''].dependencies, ...locked[''].devDependencies });

if (!finished || !needed.every(isInstalled)) {
  // Without scripts there is no build, which the tests do not need. Standard output is left to the command.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}

// Lets `npm start` and `npm test` work alone on a fresh clone. Installing also builds, through `prepare`.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) execSync('npm ci --include=dev', { stdio: 'inherit' });
else if (!existsSync('dist/app/index.html')) execSync('npm run build', { stdio: 'inherit' });

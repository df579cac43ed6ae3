// Builds the docs, their search and the app into site/dist: npm run site. It fails if a link or an anchor is broken.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { build as buildApp } from 'vite';
import { brokenLinksOf } from './links.mjs';
import { addressOf, FILES, ROOT } from './pages.mjs';

const FOLDER = join(ROOT, 'site/dist');

async function index() {
  const { index } = await pagefind.createIndex();
  const steps = [
    await index.addDirectory({ path: FOLDER }),
    await index.writeFiles({ outputPath: join(FOLDER, 'pagefind') }),
  ];
  await pagefind.close();
  const errors = steps.flatMap((step) => step.errors);
  if (errors.length > 0) throw new Error(errors.join('\n'));
}

rmSync(FOLDER, { recursive: true, force: true });
process.chdir(join(ROOT, 'site'));
await new Eleventy(undefined, undefined, { quietMode: true }).write();
await index();

process.chdir(ROOT);
process.env.VITE_DOCS = '../';
await buildApp({ logLevel: 'warn', build: { outDir: join(FOLDER, 'app') } });

const broken = brokenLinksOf(FOLDER, FILES.filter((file) => file.endsWith('.md')).map(addressOf));
if (broken.length > 0) throw new Error(`These links are broken:\n${broken.join('\n')}`);
console.log('The site is in site/dist. Serve that folder under any path.');

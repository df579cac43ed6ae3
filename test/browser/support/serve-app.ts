// Builds the app into a folder of a site, and serves the site as the `packhunt` command would.
import { build } from 'vite';
import { serveFolder } from '../../../src/cli/serve.js';

const [site, folder, port] = process.argv.slice(2);

await build({ logLevel: 'error', build: { outDir: site + folder } });
await serveFolder(site, Number(port));

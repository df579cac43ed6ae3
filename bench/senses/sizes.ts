import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Row } from './text.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

function sizeRow(title: string, contents: string): Row {
  const [{ contents: bundle }] = buildSync({
    stdin: { contents, resolveDir: ROOT },
    tsconfig: `${ROOT}tsconfig.json`,
    external: ['three', '@dimforge/*', '@babylonjs/*', '@react-three/*', 'react'],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  }).outputFiles;
  return [title, ...[bundle, gzipSync(bundle, { level: 9 })].map(({ length }) => (length / 1000).toFixed(1))];
}

/** Kilobytes that a game ships for each entry point, without the engines that they plug into. */
export function sizeRows(): Row[] {
  const { exports } = JSON.parse(readFileSync(`${ROOT}packages/core/package.json`, 'utf8'));
  const entries = Object.keys(exports)
    .filter((path) => exports[path].types)
    .map((path) => `@packhunt/core${path.slice(1)}`);
  return [
    sizeRow('`World` alone', "export { World } from '@packhunt/core';"),
    sizeRow(
      'A squad that walks',
      "export { World } from '@packhunt/core'; export { Crowd, Floor, Squad } from '@packhunt/core/tactics';",
    ),
    ...entries.map((entry) => sizeRow(`\`${entry}\``, `export * from '${entry}';`)),
  ];
}

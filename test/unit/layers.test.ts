import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const source = join(root, 'packages/core/src');
const [, table] = readFileSync(join(root, 'docs/architecture.md'), 'utf8').split('| Folder in `packages/core/src/` |');
/** From the top down. */
const layers = Array.from(table.split('\n\n')[0].matchAll(/^\| `([\w-]+)\/` \|/gm), ([, name]) => name);

it("has a row in the architecture page for each of the core's folders", () => {
  const folders = readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(layers.toSorted()).toEqual(folders.map(({ name }) => name).toSorted());
});

it('imports only down that table', () => {
  const depthOf = (file) => layers.indexOf(file.split(sep)[0]);
  const imports = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      Array.from(readFileSync(join(source, file), 'utf8').matchAll(/ from '(\.[^']+)'/g), ([, path]) => [
        file,
        join(dirname(file), path),
      ]),
    );
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(([file, imported]) => depthOf(imported) < depthOf(file))).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const notices = read('app/public/licenses-mujoco.txt');

// A new MuJoCo may bundle other libraries. Its Python wheel lists them, in LICENSES_THIRD_PARTY.md.
it('has the licences of the very MuJoCo that is built in', () => {
  const { version } = JSON.parse(read('node_modules/@mujoco/mujoco/package.json'));
  expect(notices).toContain(`MuJoCo ${version} `);
  expect(notices).toMatch(/Apache License\s+Version 2.0[\s\S]{9000,}END OF TERMS AND CONDITIONS/);
});

it.each([
  ['libccd', 'Daniel Fiser'],
  ['LodePNG', 'Lode Vandevenne'],
  ['MarchingCubeCpp', 'Axel Paris'],
  ['miniz', 'Rich Geldreich'],
  ['Qhull', 'C.B. Barber'],
  ['TinyOBJLoader', 'Syoyo Fujita'],
  ['TinyXML2', 'origin of this software'],
  ['Emscripten', 'Emscripten authors'],
  ['musl', 'Rich Felker'],
  ['LLVM runtime libraries', 'LLVM Exceptions'],
])('has the notice of %s', (library, words) => {
  const sections = notices.split(/\s*^={80}$\s*/m);
  expect(sections[sections.indexOf(library) + 1]).toContain(words);
});

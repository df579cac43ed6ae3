import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureOf } from '../../../app/creatures/figure.js';
import { Herd } from '../../../app/creatures/herd.js';
import { Puppet } from '../../../app/creatures/puppet.js';
import { DEFAULT_STEERING, speciesOf } from '../../../src/creatures/species.js';

const grown = (genotype: string) => speciesOf({ name: 'Test', genotype, ...DEFAULT_STEERING });

function expectDrawable(genotype: string) {
  const puppet = new Puppet(figureOf(grown(genotype)), 'enemy');
  const herd = new Herd();
  herd.draw([puppet], 1 / 60);
  let shapes = 0;
  herd.traverse((mesh) => {
    const numbers = mesh.instanceMatrix?.array ?? mesh.geometry?.getAttribute('start').data.array ?? [];
    expect(numbers.every(Number.isFinite)).toBe(true);
    shapes += mesh.isInstancedMesh ? mesh.count : (mesh.geometry?.instanceCount ?? 0);
  });
  expect(shapes).toBeGreaterThan(puppet.places.length);
}

test('the head is at whichever end leads', () => {
  const worm = grown('XXX');
  const headGoing = (way: number) =>
    figureOf(
      worm,
      worm.model.parts.map(({ position }) => ({ ahead: way * position.x, aside: 0, height: 0 })),
    ).head;
  expect([headGoing(1), headGoing(-1)]).toEqual([3, 0]);
});

test('a worm that goes sideways has its head at one end, even with stubs there', () => {
  const worm = grown('lX(lX,XXXX(lX,lX))');
  const sideways = worm.model.parts.map(({ position }) => ({ ahead: position.y, aside: position.x, height: 0 }));
  expect([1, 6]).toContain(figureOf(worm, sideways).head);
});

test('legs end in feet, and the trunk is thicker', () => {
  const { parts } = figureOf(grown('X(X,X(X,X,X),X)'));
  const girths = (role: string) => parts.filter((part) => part.role === role).map(({ girth }) => girth);
  expect(girths('foot')).toHaveLength(4);
  expect(Math.max(...girths('trunk'))).toBeGreaterThan(Math.max(...girths('foot')));
});

test.each([
  ['one part', '//0\np:'],
  ['a loop', '//0\np:\np:1\np:0,1\nj:0,1\nj:1,2\nj:2,0'],
  ['solids', '//0\np:sh=1\np:1,sh=2\np:2,sh=3\nj:0,1,sh=1\nj:1,2,sh=1'],
])('a body of %s can be drawn', (_, genotype) => expectDrawable(genotype));

test('any path of sticks can be drawn', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[LRBFDU]{1,30}$/), (path) => expectDrawable(`/*9*/${path}`)),
    { numRuns: 25 },
  );
});

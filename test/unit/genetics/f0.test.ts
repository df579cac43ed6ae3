import { expect, test } from 'vitest';
import { grow } from '../../../src/genetics/index.js';
import { expectFault, near, positions } from './expectations.js';

const f0 = (...lines) => ['//0', ...lines].join('\n');
const STICK = f0('p:', 'p:1', 'j:0,1');

test('a part has white defaults, and its numbers are clamped', () => {
  expect(grow(f0('p:')).parts[0]).toMatchObject({ shape: 'ball', color: [1, 1, 1], friction: 0.4, density: 1 });
  expect(grow(f0('p:dn=0,99')).parts[0]).toMatchObject({ density: 0.2, friction: 4 });
});

test.each([
  ['p:1,2,3', [1, 2, 3]],
  ['p:1,,3', [1, 0, 3]],
  ['p:y=2,3', [0, 2, 3]],
  ['p: z = 3 , x=9, x="1"', [1, 0, 3]],
  ['p:1,mystery=4,5,z=3', [1, 0, 3]],
  ['p:i="a,\\",x=7",y=2', [0, 2, 0]],
  ['p:vb=1,7,8', [0, 0, 0]],
])('the fields of %j', (line, [x, y, z]) => {
  expect(positions(f0(line))).toEqual([{ x, y, z }]);
});

test('line ends, blank lines, indents, comments and m: lines change nothing', () => {
  expect(grow('//0\r\n\r\n# j:5,6\r\nm:se=2\n  p:\rp:1\n\tj:0,1\n')).toEqual(grow(STICK));
});

test('a delta joint moves its second part, and a positive ry lifts it', () => {
  const genotype = f0('p:1,rz=1.570796', 'p:9,9,9', 'p:', 'j:0,1,dx=1', 'j:1,2,ry=1.570796,dx=5');
  expect(positions(genotype)).toEqual([near(1, 0, 0), near(1, 1, 0), near(1, 1, 2)]);
});

test('a plain joint closes a loop and moves nothing', () => {
  const { parts, joints } = grow(f0('p:', 'p:1', 'p:0,1', 'j:0,1', 'j:1,2', 'j:2,0,rz=1'));
  expect(joints).toHaveLength(3);
  expect(parts[0].position).toEqual({ x: 0, y: 0, z: 0 });
});

test('solids have shapes and radii, and may lie far apart', () => {
  expect(grow(f0('p:sh=2,sx=3,0.5', 'p:5,sh=3', 'j:0,1,sh=1')).parts).toMatchObject([
    { shape: 'cuboid', radii: { x: 3, y: 0.5, z: 1 } },
    { shape: 'cylinder', position: { x: 5 } },
  ]);
});

test('neurons take their class, parameters, place and inputs', () => {
  const { neurons } = grow(`${STICK}\nn:\nn:1,0,"|:0.5,r=oops"\nn:p=1,d=T:r=0.5\nc:1,0\nc:1,2,-2`);
  expect(neurons).toEqual([
    { class: 'N', params: { in: 0.8, fo: 0.04, si: 2, s: 0 }, inputs: [] },
    {
      class: '|',
      params: { p: 0.5, r: 1 },
      joint: 0,
      inputs: [
        { from: 0, weight: 1 },
        { from: 2, weight: -2 },
      ],
    },
    { class: 'T', params: { r: 0.5 }, part: 1, inputs: [] },
  ]);
});

test('a brain needs no body', () => {
  expect(grow(f0('n:d=Sin'))).toMatchObject({ parts: [], neurons: [{ class: 'Sin' }] });
});

test.each([
  [f0('p:', '▶q:1'), 'starts with p:'],
  [f0('p:1, y= ▶far'), 'y must be a number'],
  [f0('p:sh=▶1.5'), 'whole number'],
  [f0('p:▶1e300'), 'within ±1000000'],
  [f0('p:', 'j:0,▶1', 'p:1'), 'no part 1'],
  [f0('p:', '▶j:0'), 'two parts'],
  [f0('p:', '▶j:0,0'), 'to itself'],
  [`${STICK}\n▶j:1,0`, 'already joined'],
  [`${STICK}\nn:j=▶1`, 'no joint 1'],
  [`${STICK}\nn:\nc:0,▶1`, 'no neuron 1'],
  [f0('p:', 'p:', 'p:', 'j:0,1,dx=1', 'j:2,0,dx=▶1'), 'fixed part 0'],
  [f0('p:', 'p:2.001', '▶j:0,1'), 'at most 2 long'],
  [f0('p:', 'p:', '▶j:0,1,dx=2,dy=2'), 'at most 2 long'],
  [`${STICK}\n▶p:2`, 'to part 2'],
  [f0('p:sh=1', 'p:sh=1', '▶j:0,1'), 'do not mix'],
  [f0('# nothing▶'), 'no parts and no neurons'],
])('%j is refused', expectFault);

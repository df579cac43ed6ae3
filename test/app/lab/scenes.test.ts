import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Lab } from '../../../app/lab/lab.js';
import { SCENES } from '../../../app/lab/scenes/index.js';
import { runCode } from './run-code.js';

const labOf = (id) => new Lab(SCENES.find((scene) => scene.id === id));

function expectCodeToMatch(lab) {
  const { code, readings, detected, why } = lab.state.get().report;
  const output = runCode(code);
  expect(output).toBe(readings.map((reading) => reading.join(': ')).join('\n'));
  expect(output.split('\n')[0].endsWith('true')).toBe(detected);
  expect(why).not.toMatch(/undefined|NaN/);
}

const notch = ([min, max, step] = [0, 1, 1]) =>
  fc.nat(Math.round((max - min) / step)).map((count) => Number((min + count * step).toFixed(2)));

/** Anything that a user can do in a scene, as a method of the lab and its arguments. */
function actionIn({ pieces, knobs, size }) {
  const metres = notch([-size / 3, size / 3, 0.1]);
  const shares = { passes: notch([0, 1, 0.25]), passesSound: notch([0, 1, 0.25]) };
  const changes = fc.record(
    { x: metres, z: metres, yaw: notch([-180, 180, 5]), lift: notch([0, 2, 1]), ...shares },
    { requiredKeys: [] },
  );
  const tunings = Object.entries(knobs).map(([key, { range }]) =>
    fc.tuple(fc.constant('tune'), fc.constant(key), notch(key === 'count' ? [500, 1000, 500] : range)),
  );
  return fc.oneof(
    fc.tuple(fc.constant('change'), fc.constantFrom(...pieces.map(({ name }) => name)), changes),
    fc.oneof(...tunings),
    fc.tuple(fc.constant('seek'), fc.nat(500)),
  );
}

describe.each(SCENES)('$title', (scene) => {
  test('starts detected, and its code prints what the screen says', () => {
    const lab = new Lab(scene);
    expect(lab.state.get().report.detected).toBe(true);
    expectCodeToMatch(lab);
  });

  test('its code still does after any changes, also in mid-play', () => {
    fc.assert(
      fc.property(fc.array(actionIn(scene), { minLength: 3, maxLength: 6 }), (actions) => {
        const lab = new Lab(scene);
        for (const [method, ...values] of actions) lab[method](...values);
        expectCodeToMatch(lab);
        lab.setPlaying(true);
        lab.advance(0.23);
        expectCodeToMatch(lab);
      }),
      { numRuns: scene.id === 'crowd' ? 3 : 20 },
    );
  });
});

test.each([
  ['range', { x: -9, z: 0 }, {}, false, 'Out of range: 9 m away, and the range is 8 m.'],
  ['range', { x: 7, z: -2 }, {}, true, 'It feels through the wall.'],
  ['range', { x: 7, z: -2 }, { blocks: 1 }, false, 'blocked by the wall'],
  ['field-of-view', { x: -8, z: 6 }, {}, false, 'Out of view: 90°'],
  ['field-of-view', { lift: 6 }, {}, false, '30° tall'],
  ['field-of-view', { x: 6, z: 7 }, { noticeTime: 4 }, false, 'Noticing'],
  ['raycast', { x: 6, z: -2 }, {}, false, 'Blocked by the cube, 7.6 m from the eye.'],
  ['raycast', { x: 0, z: 9 }, {}, true, '33% exposed. The wall hides part of it.'],
  ['raycast', { x: 0, z: -12 }, { minExposure: 0.6 }, false, 'Too faint: 50% exposed'],
  ['hit', { x: -11, z: -8 }, {}, false, 'The shot struck the cube'],
  ['hit', {}, { span: 2 }, false, 'forgot after 2 s'],
  ['hit', {}, { feels: 0 }, false, 'switched off'],
  ['hit', {}, { range: 20 }, true, 'It sees the thief'],
  ['hearing', { x: 5, z: -4 }, {}, false, 'Muffled by the wall'],
  ['hearing', { x: 5, z: -4 }, { loudness: 2 }, true, 'Heard through the wall at 27% volume'],
  ['hearing', {}, { loudness: 0.5 }, false, 'Too far'],
  ['communicator', {}, {}, true, 'Known to 5 of 6 guards. Not to Oak: the news ran out of hops.'],
  ['communicator', {}, { maxHops: 3 }, true, 'All 6 guards know.'],
  ['communicator', {}, { range: 3 }, true, 'nobody in range knows'],
  ['communicator', { x: -14, z: 14 }, {}, false, 'Ash is nearest. Out of range'],
  ['crowd', { x: 0, z: 0 }, {}, false, 'Not even by the nearest.'],
])('%s, with the thief at %j and settings %j, says why', (id, place, values, detected, words) => {
  const lab = labOf(id);
  lab.change('thief', place);
  for (const [key, value] of Object.entries(values)) lab.tune(key, value);
  expect(lab.state.get().report).toMatchObject({ detected, why: expect.stringContaining(words) });
});

test('pieces stay on the field, and a reset puts everything back', () => {
  const lab = labOf('raycast');
  const { code } = lab.state.get().report;
  lab.change('cube', { x: 1e6, z: 1.23456, yaw: 195 });
  expect(lab.pieceNamed('cube')).toMatchObject({ x: 14, z: 1.2, yaw: -165 });
  lab.tune('eye', 2);
  lab.reset();
  expect(lab.state.get().report.code).toBe(code);
});

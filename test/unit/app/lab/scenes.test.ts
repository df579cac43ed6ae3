import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Lab } from '../../../../app/lab/lab.js';
import { SCENES } from '../../../../app/lab/scenes/index.js';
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
      { numRuns: scene.id === 'crowd' ? 3 : 15 },
    );
  });
});

test.each([
  ['range', { x: -9, z: 0 }, {}, false, 'Out of range: 9 m away, and the range is 8 m.'],
  ['range', { x: 7, z: -2 }, { blocks: 0 }, true, 'It feels through the wall.'],
  ['range', { x: 7, z: -2 }, {}, false, 'blocked by the wall'],
  ['field-of-view', { x: -8, z: 6 }, {}, false, 'Out of view: 90°'],
  ['field-of-view', { lift: 6 }, {}, false, '30° tall'],
  ['field-of-view', { x: 6, z: 7 }, { noticeTime: 4 }, false, 'Noticing'],
  ['raycast', { x: 6, z: -2 }, {}, false, 'Blocked by the cube, 7.6 m from the eye.'],
  ['raycast', { x: 0, z: 9 }, {}, true, '33% exposed. The wall hides part of it.'],
  ['raycast', { x: 0, z: -12 }, { minExposure: 0.6 }, false, 'Too faint: 50% exposed'],
  ['hit', { x: -11, z: -8 }, {}, false, 'The shot struck the cube'],
  ['hit', {}, { span: 2 }, false, 'forgot after 2 s'],
  ['hit', {}, { feels: 0 }, false, 'switched off'],
  ['hit', { x: 10, z: 0 }, {}, true, 'needs no hit to know'],
  ['hearing', { x: 5, z: -4 }, {}, false, 'Muffled by the wall'],
  ['hearing', { x: 5, z: -4 }, { loudness: 2 }, true, 'Heard through the wall at 27% volume'],
  ['hearing', {}, { loudness: 0.5 }, false, 'Too far'],
  ['communicator', {}, {}, true, 'Known to 5 of 6 guards. Not to Oak: the news ran out of hops.'],
  ['communicator', {}, { maxHops: 3 }, true, 'All 6 guards know.'],
  ['communicator', {}, { range: 3 }, true, 'nobody in range knows'],
  ['communicator', { x: -14, z: 14 }, {}, false, 'Ash is nearest. Out of range'],
  ['range', { x: -10, z: 0.1 }, { range: 10 }, false, 'Out of range: 10.0005 m away, and the range is 10 m.'],
  ['hearing', { x: -2, z: 11, lift: 0.5 }, {}, false, '11.01 m away, and in the open it carries 11 m'],
  ['field-of-view', { x: 8, z: 1 }, {}, false, '16.03 m away, and sight ends at 16 m'],
  ['field-of-view', { lift: 6 }, {}, false, '27.1° above centre'],
  ['field-of-view', { x: -3, z: 0, lift: 6 }, { isLimited: 0 }, false, 'It is 50.2° above centre.'],
  ['raycast', {}, { visibility: 0.05 }, false, 'The light on it is 5%.'],
  ['zones', {}, {}, true, 'It takes 2 s only up close, dead ahead and in full view.'],
  ['hit', {}, { range: 20 }, true, 'The hit made it turn, and now it sees the thief'],
  ['communicator', {}, { maxHops: 1 }, true, 'Not to Elm and Fir: the news ran out of hops. Not to Oak: nobody'],
  [
    'communicator',
    {},
    { maxSignals: 0 },
    true,
    'Not to Birch and Cedar: no signals are left. Not to Elm, Fir and Oak: nobody',
  ],
  ['light', {}, { lamp: 0, spotlight: 0 }, false, 'Too dark: 8.7 m away, and in 5% light sight ends at 3 m.'],
  ['light', {}, { lamp: 0, spotlight: 0, darkRange: 12 }, true, 'in 5% light'],
  ['light', { x: 5, z: 9.5 }, { spotlight: 0 }, false, 'It is in the shadow of the cube.'],
  ['zones', { x: -9, z: 4 }, {}, true, 'It is in the wide zone. Spotted after 0.'],
  ['zones', { x: -5, z: 9 }, {}, false, 'Out of view'],
  ['zones', {}, { paces: 1 }, false, '2 times in all'],
  ['suspicion', {}, { turns: 0 }, true, 'It does not see the thief.'],
  ['suspicion', {}, { loudness: 0.5 }, false, 'Calm: the meter is at'],
  ['suspicion', {}, { loudness: 0.2 }, false, 'Too far: 8.1 m away'],
  ['things', {}, {}, true, 'The team has reported the body, the door and the lamp.'],
  ['things', {}, { door: 0, lamp: 1 }, true, 'The team has reported the body.'],
  ['things', {}, { range: 3 }, false, 'The body was out of range.'],
  ['things', {}, { ambient: 0.2 }, true, 'reported the lamp. The body was too dark. The door was too dark.'],
  ['things', {}, { noticeTime: 3 }, false, 'The body was not in sight for long enough.'],
  ['crowd', { x: 0, z: 0 }, {}, false, 'Not even by the nearest.'],
])('%s, with the thief at %j and settings %j, says why', (id, place, values, detected, words) => {
  const lab = labOf(id);
  lab.change('thief', place);
  for (const [key, value] of Object.entries(values)) lab.tune(key, value);
  expect(lab.state.get().report).toMatchObject({ detected, why: expect.stringContaining(words) });
});

const whyIn = (lab) => lab.state.get().report.why;

test('hearing blames all that muffles, and nothing that passes all sound', () => {
  const lab = labOf('hearing');
  lab.change('thief', { x: 7, z: 0 });
  lab.change('cube', { x: 1, z: 0 });
  lab.change('wall', { x: 4, z: 0 });
  expect(whyIn(lab)).toMatch(/^Muffled by the wall and the cube:/);
  lab.change('cube', { passesSound: 1 });
  expect(whyIn(lab)).toMatch(/^Muffled by the wall:/);
  lab.change('wall', { passesSound: 1 });
  expect(whyIn(lab)).toMatch(/^Heard at/);
});

test('every guard who has not been told is explained, at every moment', () => {
  const lab = labOf('communicator');
  for (const signalSpeed of [2, 6]) {
    lab.tune('signalSpeed', signalSpeed);
    for (let steps = 1; steps < 480; steps += 53) {
      lab.seek(steps);
      const untold = lab.experiment.world.agents.filter(({ team, target }) => team === 'guards' && !target);
      for (const { data } of untold) expect(whyIn(lab)).toContain(data);
    }
  }
});

test('a pacing thief is spotted sooner by motionGain, and only once with a lose time', () => {
  const lab = labOf('zones');
  const firstSpotted = () => Number(whyIn(lab).match(/after ([\d.]+) s/)[1]);
  lab.tune('paces', 1);
  const quickly = firstSpotted();
  lab.tune('loseTime', 1);
  expect(lab.state.get().report.readings).toContainEqual(['Times spotted', '1']);
  lab.tune('motionGain', 0.2);
  expect(firstSpotted()).toBeGreaterThan(quickly + 0.5);
});

test('the crash holds the attention of a guard who goes on hearing footsteps', () => {
  const lab = labOf('suspicion');
  lab.tune('vase', 1);
  lab.seek(120);
  expect(whyIn(lab)).toMatch(/after 4 footsteps. The crash outranks/);
});

test('a guard who sees no trace knows of it only by signals', () => {
  const lab = labOf('things');
  expect(lab.state.get().report.readings).toContainEqual(['Birch believes', 'dead open out']);
  lab.tune('signals', 0);
  expect(lab.state.get().report.readings).toContainEqual(['Birch believes', 'null shut lit']);
});

test.each(['crowd', 'things'])('taking the code stops %s at the very step that the code reaches', (id) => {
  const lab = labOf(id);
  lab.setPlaying(true);
  lab.advance(0.1);
  const code = lab.takeCode();
  expect([lab.advance(1), lab.state.get().report.code]).toEqual([false, code]);
  expect(code).toMatch(/walk\(7 |step < 7;/);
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

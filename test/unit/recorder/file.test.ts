import { ArgumentError } from '@packhunt/core';
import { loadRecording, Recorder } from '@packhunt/core/recorder';
import { expect, it } from 'vitest';
import { readReel, writeReel } from '../../../packages/core/src/recorder/file.js';
import { dice } from '../world/random-scene.js';
import { at, BEHIND, stage } from '../world/stage.js';

function smallFile() {
  const { world, guard, thief, run } = stage({ memory: { span: Infinity } }, { position: BEHIND });
  const recorder = new Recorder(world);
  run(0.2);
  thief.place(at(0, 0, 7.5));
  guard.configure({ sight: { range: Infinity } });
  run(0.2);
  return recorder.read().save();
}

/** The file with a change that its checksum covers. */
function rewritten(change) {
  const reel = readReel(smallFile());
  change(reel.runs[0]);
  return writeReel(reel);
}

it('saves the same bytes again, from any kind of buffer', () => {
  const file = smallFile();
  const unaligned = Buffer.concat([Buffer.of(0), file]).subarray(1);
  for (const bytes of [file, file.buffer, unaligned]) expect(loadRecording(bytes).save()).toEqual(file);
  expect(loadRecording(file).at(9).world.get(1).settings.sight.range).toBe(Infinity);
});

it('refuses a file that is cut short or has a wrong bit', () => {
  const file = smallFile();
  const roll = dice(1);
  for (let i = 0; i < 200; i++) {
    const place = i < 16 ? 8 + i : Math.floor(roll.number(8, file.length));
    const flipped = file.with(place, file[place] ^ (1 << (i % 8)));
    for (const bytes of [flipped, file.subarray(0, place)]) {
      expect(() => loadRecording(bytes)).toThrow('recording is damaged or cut short');
    }
  }
});

it('names what else a file is', () => {
  expect(() => loadRecording(new Uint8Array(0))).toThrow('is not a file that a Packhunt recorder saved');
  expect(() => loadRecording(new TextEncoder().encode('{"format":"packhunt-world"}'))).toThrow('is not a file that');
  expect(() => loadRecording('PHRC')).toThrow('recording must be the bytes that recording.save() gave');
  expect(() => loadRecording(smallFile().with(4, 3))).toThrow('is of version 3, which needs a later packhunt');
});

it.each([
  ['snapshot.time must be', (run) => Object.assign(run.snapshot, { time: -1 })],
  ['entry must be of a kind', (run) => run.numbers.fill(99, 0, 1)],
  ['its log does not add up', (run) => run.values.push(null)],
  ['call must be one that this version knows', (run) => run.values.at(-1).fill('constructor', 0, 1)],
  ['agent must be the id of', (run) => run.values.at(-1).fill(77, 1, 2)],
])('refuses a whole file whose contents are wrong: %s', (problem, change) => {
  const open = () => loadRecording(rewritten(change)).at(9).world;
  expect(open).toThrow(ArgumentError);
  expect(open).toThrow(`recording is damaged: ${problem}`);
});

it('says from which step a replay no longer raises the recorded events', () => {
  const recording = loadRecording(rewritten(({ numbers }) => numbers.set([-7.5], numbers.indexOf(7.5))));
  expect([0, 1, 2, 3].map((step) => recording.atStep(step).isExact)).toEqual([true, true, false, false]);
});

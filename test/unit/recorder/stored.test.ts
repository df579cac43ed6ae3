import { readFileSync } from 'node:fs';
import { loadWorld, saveWorld } from '@packhunt/core';
import { loadRecording } from '@packhunt/core/recorder';
import { expect, it } from 'vitest';
import { inTodaysShape } from '../stored/answers.js';
import { eventsOfStandingStill, summaryOf } from './summary.js';

const read = (path) => readFileSync(new URL(path, import.meta.url));

it.each(['mayhem-v1', 'heist-v1'])('opens the stored recording %s, and answers as it did when stored', (name) => {
  const recording = loadRecording(read(`fixtures/${name}.recording`));
  expect(summaryOf(recording)).toEqual(JSON.parse(read(`fixtures/${name}.json`)));
  expect(recording.at(recording.end).isExact).toBe(true);
});

it('opens a stored version 2 snapshot whole, and plays on from it as it did when stored', () => {
  const { snapshot, laterEvents } = JSON.parse(read('../world/fixtures/snapshot-v2.json'));
  const world = loadWorld(snapshot);
  expect(saveWorld(world)).toMatchObject(inTodaysShape(snapshot));
  expect(eventsOfStandingStill(world)).toEqual(laterEvents);
});

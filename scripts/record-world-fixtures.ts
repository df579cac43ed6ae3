// Stores snapshots and recordings in today's formats, for every later release to open: npx tsx scripts/record-world-fixtures.ts
// It never overwrites one. When a format's version goes up, run it to add that version's files.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { loadWorld, saveWorld } from '@packhunt/core';
import { Recorder, type Recording } from '@packhunt/core/recorder';
import { eventsOfStandingStill, summaryOf } from '../test/unit/recorder/summary.js';
import { newGame, turn } from '../test/unit/rollback/mayhem.js';
import { heist, play, raiseAlarm } from '../test/unit/tactics/heist.js';

const TESTS = new URL('../test/unit/', import.meta.url);
const SEED = 5;

function store(path: string, contents: Uint8Array | object): void {
  const file = new URL(path, TESTS);
  if (existsSync(file)) return;
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, contents instanceof Uint8Array ? contents : JSON.stringify(contents));
  console.log(`Wrote test/unit/${path}`);
}

function storeRecording(name: string, recording: Recording): void {
  const file = recording.save();
  const path = `recorder/fixtures/${name}-v${new DataView(file.buffer).getInt32(4, true)}`;
  store(`${path}.recording`, file);
  store(`${path}.json`, summaryOf(recording));
}

const game = newGame(SEED);
const recorder = new Recorder(game.world);
for (let i = 0; i < 60; i++) turn(game, i);
storeRecording('mayhem', recorder.read());
const snapshot = saveWorld(game.world);
store(`world/fixtures/snapshot-v${snapshot.version}.json`, {
  snapshot,
  laterEvents: eventsOfStandingStill(loadWorld(snapshot)),
});

const scene = heist({}, { hearing: {} });
const heistRecorder = new Recorder(scene.world);
raiseAlarm(scene);
play(scene, 2);
storeRecording('heist', heistRecorder.read());

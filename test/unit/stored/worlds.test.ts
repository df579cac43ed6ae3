import { readdirSync, readFileSync } from 'node:fs';
import * as core from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { loadRecording } from '@packhunt/core/recorder';
import * as tactics from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { huntOf, logOf, momentsOf, playOn, stateOf, waysOf } from './answers.js';

const RELEASE = new URL('../../fixtures/releases/e86a7b5/', import.meta.url);
const bytes = (name) => new Uint8Array(readFileSync(new URL(name, RELEASE)));
const json = (name) => JSON.parse(readFileSync(new URL(name, RELEASE), 'utf8'));
const libraryFor = (name) => (name === '2d' ? flat : { ...core, ...tactics });

/** Scenes in which the release gave a wrong result that no setting stood for. They open whole, and then go on rightly. */
const CORRECTED: string[] = [];

const scenes = readdirSync(new URL('senses', RELEASE)).flatMap((file) => /^(.*)\.recording$/.exec(file)?.[1] ?? []);

describe.each(scenes)('the scene %s of e86a7b5', (name) => {
  const { state, steps, later, log, moments } = json(`senses/${name}.answers.json`);
  const expectAsThen = (value) => (CORRECTED.includes(name) ? expect(value).not : expect(value));

  it('loads from its snapshot, and keeps its settings', () => {
    const { loadWorld, saveWorld } = libraryFor(name);
    const world = loadWorld(json(`senses/${name}.snapshot.json`));
    expect(stateOf(world)).toMatchObject(state);
    const savedAgain = loadWorld(JSON.parse(JSON.stringify(saveWorld(world))));
    for (const each of [world, savedAgain]) expectAsThen(playOn(each, steps)).toMatchObject(later);
  });

  it('plays from its recording', () => {
    const recording = loadRecording(bytes(`senses/${name}.recording`)).in3D();
    expect(logOf(recording)).toMatchObject(log);
    expectAsThen(momentsOf(recording)).toMatchObject(moments);
  });
});

it("answers from a 2D recording of e86a7b5 in the game's units, with the shapes of its walls", () => {
  const recording = loadRecording(bytes('senses/2d.recording'));
  const { unitsPerMetre: scale } = recording;
  const { world } = recording.atStep(0);
  expect(recording.atStep(0).recall(1, 2).position).toEqual({ x: 6 * scale, y: 4 * scale });
  const walls = ({ obstacles }) => [...obstacles].map((wall) => [wall.shape, flat.outlinesOf(wall).flat().length]);
  expect(walls(world)).toEqual(walls(flat.loadWorld(json('senses/2d.snapshot.json'))));
  const hunt = loadRecording(bytes('tactics/2d.recording'));
  const { x, z } = json('tactics/2d.answers.json').log.orders[0].goal;
  const inUnits = (metres) => expect.closeTo(metres * hunt.unitsPerMetre);
  expect(hunt.at(hunt.end).orderFor(hunt.agents[0]).goal).toEqual({ x: inUnits(x), y: inUnits(z) });
});

it.each(['tiles', 'mesh', 'heights', '2d'])('the baked floor %s of e86a7b5 has its places and ways', (name) => {
  const { trips, ways } = json(`tactics/${name}.answers.json`);
  const now = waysOf(libraryFor(name).Floor.load(bytes(`tactics/${name}.floor`)), trips);
  // The release's paths were up to a tenth longer than the shortest.
  const asShort = (then) => expect.toSatisfy((length) => +length <= +then && +length >= 0.9 * then);
  const { asStored, withDoorsSwitched } = ways;
  expect(now).toEqual({ ...ways, asStored: asStored.map(asShort), withDoorsSwitched: withDoorsSwitched.map(asShort) });
});

describe.each(['tiles', 'mesh', '2d'])('the hunt of e86a7b5 on the floor %s', (name) => {
  const { Floor, loadTactics, loadWorld } = libraryFor(name);
  const { input, state, hunt, log } = json(`tactics/${name}.answers.json`);
  const { from, map, ...options } = input;
  const tiles = map && { columns: map[0].length, rows: map.length, isSolid: (x, row) => map[row][x] === '#' };

  it.each([
    ['as it was baked', () => Floor.load(bytes(`tactics/${name}.floor`))],
    ['built from the same input', () => Floor[from]({ ...options, ...tiles })],
  ])('goes on with that floor %s', (_, floorOf) => {
    const world = loadWorld(json(`tactics/${name}.snapshot.json`));
    const loaded = loadTactics(world, floorOf());
    expect(stateOf(world)).toMatchObject(state);
    expect(huntOf(loaded)).toMatchObject(hunt);
    const [squad] = loaded.squads;
    world.step(0.1);
    squad.update(0.1);
    expect(squad.members.map((member) => squad.orderFor(member).state)).toEqual(['search', 'search', 'search']);
    expect(squad.chances().reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  });

  it('has the events and orders that were recorded', () => {
    expect(logOf(loadRecording(bytes(`tactics/${name}.recording`)).in3D())).toMatchObject(log);
  });
});

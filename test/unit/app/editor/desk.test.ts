import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { verdictOf } from '../../../../app/editor/bot/bot-check.js';
import { Desk } from '../../../../app/editor/desk.js';
import { examine, playOf } from '../../../../app/editor/examine.js';
import { BLANK, STARTER } from '../../../../app/editor/starters.js';
import { MOST_UNDOS } from '../../../../app/store/history.js';
import { stubStorage } from '../storage.js';

beforeEach(() => {
  stubStorage();
});
afterEach(() => vi.unstubAllGlobals());

const namesKept = () => new Desk().drafts.get().map(({ level }) => level.name);

test('the levels to start from can be played', () => {
  expect([examine(STARTER).fault, examine(BLANK).fault]).toEqual([undefined, undefined]);
});

test('a gesture is one step, and a new change ends what could be redone', () => {
  const desk = new Desk();
  for (const name of ['A', 'Ab']) desk.edit({ name }, 'name');
  desk.endGesture();
  desk.edit({ name: 'Abc' }, 'name');
  desk.edit({ name: 'Abc' });
  desk.undo();
  expect(desk.level.name).toBe('Ab');
  desk.undo();
  desk.undo();
  expect(desk.level).toEqual(STARTER);
  desk.redo();
  desk.edit({ name: 'B' }, 'name');
  desk.redo();
  expect(desk.level.name).toBe('B');
  desk.undo();
  expect(namesKept()).toEqual(['Ab']);
});

test('a gesture that ends where it began leaves no step', () => {
  const desk = new Desk();
  for (const enemies of [60, STARTER.enemies]) desk.edit({ enemies }, 'enemies');
  expect(desk.history.get()).toMatchObject({ past: [], present: STARTER, future: [] });
});

test('a grid that is changed step by step is drawn from the first picture', () => {
  const [stepped, direct] = [new Desk(), new Desk()];
  for (const columns of [16, 17, 18, 19, 20]) stepped.regrid(columns, 15);
  direct.regrid(20, 15);
  expect(stepped.level.map).toBe(direct.level.map);
  expect(stepped.level.map).toMatch(/-.*\|/s);
  for (const side of [12, 8, 3, 15]) stepped.regrid(side, side);
  expect(stepped.level.map).toBe(STARTER.map);
});

test('a coarser grid keeps the ramps, and tells when it cannot', () => {
  const desk = new Desk();
  for (const side of [14, 13, 12, 11, 10]) {
    expect(desk.regrid(side, side)).toBe(false);
    expect(desk.level.map).toMatch(/-.*\|/s);
  }
  expect(desk.regrid(1, 1)).toBe(true);
});

test('a map that was painted since is the picture for the next grid', () => {
  const desk = new Desk();
  desk.regrid(1, 1);
  desk.edit({ map: 'm 1 1\n9' });
  desk.regrid(2, 1);
  expect(desk.level.map).toBe('m 2 1\n99');
});

test('the history has a limit', () => {
  const desk = new Desk();
  for (let size = 100; size < 110 + MOST_UNDOS; size++) desk.edit({ size });
  expect(desk.history.get().past).toHaveLength(MOST_UNDOS);
});

test('a draft that cannot be played survives a reload, and says why', () => {
  new Desk().edit({ size: 10, enemies: 400 });
  expect(examine(new Desk().level).fault).toMatch(/^enemies: 400 do not fit/);
});

test('opening a level keeps the work before it, but not a level that was only looked at', () => {
  const desk = new Desk();
  desk.edit({ name: 'First' });
  const first = desk.level;
  desk.open(BLANK, { own: false });
  expect(new Desk().level).toEqual(BLANK);
  desk.open({ ...BLANK, name: 'From a file' }, { own: true });
  desk.open({ ...first }, { own: true });
  expect(namesKept()).toEqual(['First', 'From a file']);
});

test('a deleted draft can be brought back, also after its id was taken', () => {
  const desk = new Desk();
  for (const name of ['A', 'B', 'A']) desk.open({ ...BLANK, name }, { own: true });
  desk.discard(desk.drafts.get()[1]);
  desk.open({ ...BLANK, name: 'C' }, { own: true });
  desk.bin.bringBack(desk.bin.get()[0]);
  desk.edit({ name: 'D' });
  expect(namesKept()).toEqual(['D', 'B', 'A']);
});

test('each of several deleted drafts can be brought back', () => {
  const desk = new Desk();
  for (const name of ['A', 'B', 'C']) desk.open({ ...BLANK, name }, { own: true });
  for (const draft of desk.drafts.get().slice(1)) desk.discard(draft);
  for (const deleted of desk.bin.get()) desk.bin.bringBack(deleted);
  expect([namesKept(), desk.bin.get()]).toEqual([['C', 'B', 'A'], []]);
});

test('the pack and the night come back as they were, also after a reload, and lamps stretch with the world', () => {
  const desk = new Desk();
  const hunt = { pack: { thoroughness: 0.25 }, night: { ambient: 0.2, lamps: [[10, -20]] } };
  desk.edit({ mode: 'hunt', size: 80, hunt });
  for (const part of ['pack', 'night']) desk.switchPart(part, false);
  expect(desk.level.hunt).toEqual({});
  desk.edit({ size: 40 });
  const reloaded = new Desk();
  for (const part of ['pack', 'night']) reloaded.switchPart(part, true);
  expect(reloaded.level.hunt).toEqual({ ...hunt, night: { ambient: 0.2, lamps: [[5, -10]] } });
  reloaded.open(BLANK, { own: false });
  expect(reloaded.withPart('night').hunt).toEqual({ night: {} });
});

test('a finer grid brings the map back after any change but painting', () => {
  const desk = new Desk();
  desk.regrid(5, 15);
  desk.edit({ map: desk.level.map.replace('m ', 'm*2+0 ') });
  desk.edit({ name: 'Taller' });
  desk.regrid(7, 15);
  desk.undo();
  desk.regrid(15, 15);
  expect(desk.level.map).toBe(STARTER.map.replace('m ', 'm*2+0 '));
});

test('undo in a field goes no further than that field', () => {
  const desk = new Desk();
  desk.edit({ enemies: 9 });
  desk.edit({ hint: 'Run' }, 'hint');
  for (let press = 0; press < 3; press++) desk.undo('hint');
  expect([desk.level.enemies, desk.level.hint]).toEqual([9, undefined]);
});

test('two tabs on one draft do not write over each other', () => {
  new Desk().edit({ name: 'Shared' });
  const [left, right] = [new Desk(), new Desk()];
  left.edit({ name: 'Left' });
  right.edit({ name: 'Right' });
  left.edit({ name: 'Left again' });
  expect(namesKept()).toEqual(['Left again', 'Right']);
});

test('drafts as the first release stored them still open', () => {
  const level = {
    name: 'Old',
    mode: 'classic',
    size: 60,
    edge: 'open',
    terrain: 'blocks',
    map: 'm 1 1\n8',
    enemies: 2,
    dead: 'kill',
  };
  localStorage.setItem('packhunt.level-drafts', JSON.stringify({ version: 1, data: [{ id: 1, level, own: true }] }));
  expect(examine(new Desk().level).level).toMatchObject(level);
});

test('the bot’s games go stale with the rules, and not with the words', () => {
  expect(playOf({ ...BLANK, name: 'Other', hint: 'Run' })).toBe(playOf(BLANK));
  expect(playOf({ ...BLANK, dead: 'kill' })).not.toBe(playOf(BLANK));
});

test('the verdict counts finished games, and minds a level that wins itself', () => {
  const verdict = (...outcomes) => verdictOf(outcomes.map((outcome) => ({ outcome })));
  expect(verdict(undefined)).toBeUndefined();
  expect(verdict('lost', 'won', undefined)).toEqual({ isGood: true, text: 'It can be won: the bot won 1 of 2.' });
  expect(verdict('lost', 'timeout').isGood).toBe(false);
  expect(verdict(...Array(6).fill('won'))).toEqual({
    isGood: false,
    text: expect.stringContaining('standing still wins'),
  });
});

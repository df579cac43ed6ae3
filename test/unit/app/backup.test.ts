import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { stubStorage } from './storage.js';

// Each tab loads the app's modules afresh. Mocks outlast that, so these are loaded only once.
vi.mock('../../../src/creatures/internal.js', (original) => original());
vi.mock('../../../src/framsbots/internal.js', (original) => original());
vi.mock('../../../src/genetics/internal.js', (original) => original());
vi.mock('../../../src/input/internal.js', (original) => original());
vi.mock('../../../app/teach/marks.js', (original) => original());

let storage: ReturnType<typeof stubStorage>;

/** A new tab, or this one after a reload. */
async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../../../app/backup/backup.js')),
    ...(await import('../../../app/store/kept-creatures.js')),
    ...(await import('../../../app/store/progress.js')),
    ...(await import('../../../app/workshop/keeping.js')),
    ...(await import('../../../app/workshop/shelf.js')),
    ...(await import('../../../app/workshop/draft.js')),
    ...(await import('../../../app/editor/drafts.js')),
  };
}

const creature = (name, genotype = 'X'.repeat(200)) => ({ name, genotype, distanceWeight: 0, smoothing: 0 });
const namesIn = (tab) => tab.keptCreatures.get().map(({ name }) => name);
const genotypesIn = (tab) =>
  [...tab.keptCreatures.get(), ...tab.shelf.get().map((each) => each.creature)].map(({ genotype }) => genotype);
const dataIn = (tab) => tab.STORES.map((store) => store.get());

beforeEach(() => {
  storage = stubStorage();
});

describe('a creature is somewhere after a reload', () => {
  test.each([
    [0, false],
    [100, true],
  ])('when it is removed with room for %i characters', async (spare, isMoved) => {
    const tab = await openTab();
    tab.keep(creature('Pip'));
    storage.fill(spare);
    expect(tab.forget(creature('Pip'))).toBe(isMoved);
    tab.keep(creature('Dot', 'X'));
    expect(genotypesIn(await openTab())).toContain(creature('Pip').genotype);
  });

  test('when a smaller one replaces it, in its list or as the draft, with no room for both', async () => {
    const tab = await openTab();
    tab.keep(creature('Pip'));
    tab.draft.open(creature('Draft', 'XX'.repeat(200)), { isOnlyCopy: true });
    storage.fill();
    expect(tab.keep(creature('Pip', 'X'))).toBe(false);
    tab.draft.open(creature('Other', 'X'));
    const reloaded = await openTab();
    expect([reloaded.keptCreatures.get(), reloaded.draft.creature.name]).toEqual([[creature('Pip')], 'Draft']);
  });

  test('when a second tab keeps another of its name', async () => {
    const [left, right] = [await openTab(), await openTab()];
    left.draft.open(creature('Pip', 'X'), { isOnlyCopy: true });
    left.keep(creature('Pip', 'X'));
    right.keep(creature('Pip', 'XX'));
    right.draft.edit({ genotype: 'XXX' }, { by: 'typing' });
    left.draft.edit({ smoothing: 1 });
    expect(genotypesIn(await openTab())).toEqual(expect.arrayContaining(['X', 'XX', 'XXX']));
  });

  test('when it found no room at first, and a second tab wrote meanwhile', async () => {
    const [left, right] = [await openTab(), await openTab()];
    storage.fill();
    left.keep(creature('Pip'));
    storage.room = Infinity;
    right.keep(creature('Dot', 'X'));
    left.keep(creature('Moss', 'XX'));
    expect(namesIn(await openTab()).sort()).toEqual(['Dot', 'Moss', 'Pip']);
  });
});

test('lasting storage is asked for once, when work is first kept', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = await openTab();
  tab.STORES.find(({ format }) => format.name === 'settings').update((settings) => settings);
  expect(persist).not.toHaveBeenCalled();
  for (const name of ['Pip', 'Dot']) tab.keep(creature(name));
  expect(persist).toHaveBeenCalledOnce();
});

describe('the file of everything', () => {
  const released = JSON.parse(readFileSync('test/fixtures/releases/e86a7b5/browser.json', 'utf8'));
  async function usedTab() {
    for (const [key, text] of Object.entries(released.localStorage)) storage.setItem(key, text);
    return openTab();
  }

  test('has every store of the app', async () => {
    const sources = readdirSync('app', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
    const names = sources.flatMap((path) =>
      [...readFileSync(`app/${path}`, 'utf8').matchAll(/new Store\b.*?name: '(.*?)'/gs)].map(([, name]) => name),
    );
    expect(Object.keys(JSON.parse((await openTab()).writeBackup()).stores).sort()).toEqual(names.sort());
  });

  test('brings all back to an empty browser, and a second time adds nothing', async () => {
    const used = await usedTab();
    const [text, data] = [used.writeBackup(), dataIn(used)];
    storage.items.clear();
    for (let time = 0; time < 2; time++) {
      expect((await openTab()).restoreBackup(text)).toBe(true);
      const withoutIds = (all) => JSON.parse(JSON.stringify(all, (name, value) => (name === 'id' ? undefined : value)));
      expect(withoutIds(dataIn(await openTab()))).toEqual(withoutIds(data));
    }
  });

  test('takes the place of nothing that is there', async () => {
    const elsewhere = await openTab();
    elsewhere.keep(creature('Pip', 'X'));
    elsewhere.draft.edit({ genotype: 'XXX' }, { by: 'typing' });
    elsewhere.noteWin('open-field', { seconds: 20, score: 400 });
    const text = elsewhere.writeBackup();
    storage.items.clear();
    const here = await openTab();
    here.keep(creature('Pip', 'XX'));
    here.draft.edit({ genotype: 'XXXX' }, { by: 'typing' });
    here.noteWin('open-field', { seconds: 30, score: 500 });
    here.restoreBackup(text);
    const tab = await openTab();
    expect(namesIn(tab)).toEqual(['Pip', 'Pip 2']);
    expect([...genotypesIn(tab), tab.draft.creature.genotype]).toEqual(['XX', 'X', 'XXX', 'XXXX']);
    expect(tab.progress.get().levels['open-field']).toEqual({ seconds: 20, score: 500 });
  });

  test.each([
    [{ version: 1, name: 'A level' }, 'not a file that "Save everything" made'],
    [{ version: 2, stores: {} }, 'of a later release'],
    [{ version: 1, stores: { creatures: { version: 1, data: [creature('Pip')] }, daily: { version: 2 } } }, '"daily"'],
  ])('is refused whole if any of it cannot be read: %#', async (file, words) => {
    const tab = await openTab();
    expect(() => tab.restoreBackup(JSON.stringify(file))).toThrow(words);
    expect(storage.items.size).toBe(0);
  });
});

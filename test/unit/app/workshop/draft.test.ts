import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { keptCreatures } from '../../../../app/store/kept-creatures.js';
import { Draft } from '../../../../app/workshop/draft.js';
import { keep, keepBeside } from '../../../../app/workshop/keeping.js';
import { shelf } from '../../../../app/workshop/shelf.js';
import { BUILT_IN_CREATURES } from '../../../../src/creatures/built-in.js';
import { grow } from '../../../../src/genetics/index.js';
import { stubStorage } from '../storage.js';

beforeEach(() => {
  stubStorage();
  shelf.set([]);
  keptCreatures.set([]);
});
afterEach(() => vi.unstubAllGlobals());

const TRAINED = { genotype: 'XX[|]', bend: 0 };
const creature = (name, genotype = 'XX') => ({ name, genotype, distanceWeight: 0, smoothing: 0 });
const shelved = () => shelf.get().map(({ creature, reason }) => `${reason}: ${creature.genotype}`);
const type = (draft, ...texts) => {
  for (const genotype of texts) draft.edit({ genotype }, { by: 'typing', gesture: 'genotype' });
};

describe('a trained draft goes to Earlier drafts', () => {
  test.each([
    ['typed over', (draft) => type(draft, 'X', 'X(', 'X(X')],
    ['typed over after a reload', () => type(new Draft(), 'X')],
    ['reshaped', (draft) => draft.edit({ genotype: 'X' }, { by: 'shaping' })],
    ['undone', (draft) => draft.undo()],
    ['left for another', (draft) => draft.open(creature('Other'))],
  ])('when it is %s', (_, replace) => {
    const draft = new Draft();
    draft.edit(TRAINED, { by: 'training' });
    replace(draft);
    expect(shelved()).toEqual(['Trained: XX[|]']);
  });

  test('also as the first release stored it', () => {
    const data = { creature: { ...creature('Old'), ...TRAINED }, changed: true };
    localStorage.setItem('packhunt.workshop-draft', JSON.stringify({ version: 1, data }));
    expect(new Draft().creature).toEqual(data.creature);
    type(new Draft(), 'X');
    expect(shelved()).toEqual(['Before typing: XX[|]']);
  });
});

test('a typed body is set aside when it is wiped, and not at each key', () => {
  type(new Draft(), 'XX(XX,XX,XX,X)', 'XX(XX,XX,XX,XX)', 'X', 'XX');
  expect(shelved()).toEqual(['Before typing: XX(XX,XX,XX,XX)']);
});

test('a gesture is one step to undo, and opening is one too', () => {
  const draft = new Draft();
  type(draft, 'X', 'XX');
  draft.open(creature('Other', 'XXX'));
  draft.undo();
  expect(new Draft().creature.genotype).toBe('XX');
  draft.undo();
  expect(draft.history.get().past).toEqual([]);
});

test('two tabs on one draft lose nothing, and take one place on the shelf', () => {
  type(new Draft(), 'X');
  const [left, right] = [new Draft(), new Draft()];
  for (const sticks of ['X', 'XX', 'XXX']) {
    type(left, `L${sticks}`);
    type(right, `R${sticks}`);
  }
  expect([left, right, new Draft()].map((tab) => tab.creature.genotype)).toEqual(['LXXX', 'RXXX', 'RXXX']);
  expect(shelved()).toEqual(['From another tab: LXXX']);
});

test('training starts from the last brain of this creature, and of no other', () => {
  const draft = new Draft();
  draft.edit(TRAINED, { by: 'training' });
  type(draft, 'XXX');
  expect(draft.lastTrained).toMatchObject(TRAINED);
  draft.open(creature('Other'));
  expect(draft.lastTrained).toBeUndefined();
});

test('a brain no longer fits once the body has changed, until it is trained again', () => {
  const draft = new Draft();
  const isOutgrown = (tab = draft) => tab.hasOutgrownBrain(grow(tab.creature.genotype));
  draft.open({ ...creature('Pip'), genotype: 'XX[|](X,X)', bend: 0 });
  type(draft, 'XX[|,', 'XX[|,p:0.5](X,X)');
  expect(isOutgrown()).toBe(false);
  draft.edit({ genotype: 'XX[|]' }, { by: 'shaping' });
  draft.edit({ name: 'Legless' });
  expect([isOutgrown(), isOutgrown(new Draft())]).toEqual([true, true]);
  draft.edit({ genotype: 'XX[|][Sin]' }, { by: 'training' });
  expect(isOutgrown()).toBe(false);
});

test('undo in Name goes no further than the name', () => {
  const draft = new Draft();
  draft.open(creature('Pip'));
  draft.edit({ name: 'Pippa' }, { gesture: 'name' });
  for (let press = 0; press < 3; press++) draft.undo('name');
  expect(draft.creature).toEqual(creature('Pip'));
});

describe('keeping a creature to play', () => {
  const names = () => keptCreatures.get().map(({ name }) => name);

  test('replaces no other of its name, and makes no copy of itself', () => {
    keep(creature('Pip'));
    const played = ['XX', 'XXX', 'XXX', 'XXXX'].map((genotype) => keepBeside(creature('Pip', genotype)));
    expect(played).toEqual(['Pip', 'Pip 2', 'Pip 2', 'Pip 3']);
    expect(names()).toEqual(['Pip', 'Pip 2', 'Pip 3']);
  });

  test('hides no built-in one', () => {
    const played = [BUILT_IN_CREATURES[0], creature('Strider'), creature('Random')].map(keepBeside);
    expect(played).toEqual([BUILT_IN_CREATURES[0].name, 'Strider 2', 'Random 2']);
    expect(names()).toEqual(['Strider 2', 'Random 2']);
  });

  test('and nor does one that was stored before', () => {
    const data = [creature('Strider', 'X'), creature('Strider 2')];
    localStorage.setItem('packhunt.creatures', JSON.stringify({ version: 1, data }));
    keptCreatures.update((all) => all);
    expect(keptCreatures.get()).toEqual([creature('Strider 3', 'X'), creature('Strider 2')]);
  });
});

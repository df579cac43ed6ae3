import type { Creature } from '../../src/creatures/internal.js';
import type { Model } from '../../src/genetics/internal.js';
import { FILE_LIMITS } from '../../src/input/internal.js';
import { changed, type History, historyOf, keepsTo, redone, undone } from '../store/history.js';
import { Value } from '../store/value.js';
import { buildOf, examine, isSame } from './examine.js';
import { lendToShelf, shelve, unshelve } from './shelf.js';
import { draftStore, type Means, storedDraft, type Version } from './stored-draft.js';

interface Change {
  /** Given when the genotype changes. */
  by?: Means;
  /** Changes that follow one another with the same gesture are undone as one. */
  gesture?: string;
}

const FROM_ANOTHER_TAB = 'From another tab';
/** Losing this many typed characters at one stroke is worth a place on the shelf. */
const WIPE = 10;

/** How many characters of `before` are in neither the beginning nor the end that it shares with `after`. */
function charactersLost(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

function trainedBuildOf(creature: Creature): string | undefined {
  const species = creature.bend === undefined ? undefined : examine(creature).species;
  return species && buildOf(species.model);
}

/**
 * The creature being worked on in this tab, with its undo history. Every change is stored at once. Undo does not outlast
 * a reload, so work that another kind of work replaces also goes on the shelf.
 */
export class Draft {
  readonly history: Value<History<Version>>;

  constructor(private readonly stored = draftStore()) {
    this.history = new Value(historyOf(this.stored.get()));
  }

  get creature(): Creature {
    return this.history.get().present.creature;
  }

  /** The latest version that came with a brain to steer by, for training to start from. */
  get lastTrained(): Creature | undefined {
    const { past, present } = this.history.get();
    // One that was opened has no `madeBy`, and what came before it is another creature.
    const source = [...past, present].findLast(({ madeBy }) => madeBy === 'training' || madeBy === undefined);
    return source?.creature.bend === undefined ? undefined : source.creature;
  }

  /** Whether the draft, which grows into `model`, has a brain that was trained in another body. */
  hasOutgrownBrain(model: Model): boolean {
    const { trainedBuild } = this.history.get().present;
    return trainedBuild !== undefined && model.neurons.length > 0 && trainedBuild !== buildOf(model);
  }

  edit(change: Partial<Creature>, { by, gesture }: Change = {}): void {
    const history = this.history.get();
    const { present } = history;
    const creature = { ...present.creature, ...change };
    if (isSame(creature, present.creature)) return;
    const isWiped = by === 'typing' && charactersLost(present.creature.genotype, creature.genotype) >= WIPE;
    if (by && by !== 'training' && (by !== present.madeBy || isWiped)) this.setAside(`Before ${by}`);
    const trainedBuild =
      by === 'training' ? undefined : (present.trainedBuild ?? (by && trainedBuildOf(present.creature)));
    this.goTo(changed(history, { creature, changed: true, madeBy: by ?? present.madeBy, trainedBuild }, gesture));
  }

  endGesture(): void {
    const history = this.history.get();
    if (history.gesture !== undefined) this.history.set({ ...history, gesture: undefined });
  }

  /** Takes up another creature. `isOnlyCopy` says that it cannot be had again from where it came. */
  open(opened: Creature, { isOnlyCopy = false } = {}): void {
    this.setAside('Set aside');
    // A text area has only LF, and a fault's offset must count in what it shows.
    const genotype = opened.genotype.replace(/\r\n?/g, '\n');
    const creature = { ...opened, name: opened.name.slice(0, FILE_LIMITS.nameCharacters), genotype };
    this.goTo(changed(this.history.get(), { creature, changed: isOnlyCopy }));
  }

  undo(field?: string): void {
    this.travel(undone(this.history.get()), field);
  }

  redo(field?: string): void {
    this.travel(redone(this.history.get()), field);
  }

  private travel(history: History<Version>, field: string | undefined): void {
    if (!keepsTo(field, this.creature, history.present.creature)) return;
    const { creature, madeBy } = this.history.get().present;
    if (madeBy === 'training' && history.present.creature.genotype !== creature.genotype) this.setAside('Undone');
    if (history !== this.history.get()) this.goTo(history);
  }

  private setAside(reason: string): void {
    const { creature, changed, madeBy } = this.history.get().present;
    if (changed) shelve(creature, madeBy === 'training' ? 'Trained' : reason);
  }

  /** Tabs share one stored draft. Whichever writes it puts another's work on the shelf, and takes its own back off. */
  private goTo(history: History<Version>): void {
    const ours = this.creature;
    this.stored.update((latest) => {
      if (!isSame(latest.creature, ours)) {
        unshelve(ours, FROM_ANOTHER_TAB);
        if (latest.changed) lendToShelf(latest.creature, FROM_ANOTHER_TAB);
      }
      return history.present;
    });
    this.history.set(history);
  }
}

export const draft = new Draft(storedDraft);

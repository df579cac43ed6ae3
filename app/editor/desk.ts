import { type Level, storedLevel } from '../../src/framsbots/internal.js';
import { calledOff, changed, type History, historyOf, redone, undone } from '../store/history.js';
import { Value } from '../store/value.js';
import { type Draft, draftStore } from './drafts.js';
import { reliefOf } from './examine.js';
import { type Relief, writeRelief } from './relief.js';
import { countRamps, resampled } from './resample.js';
import { STARTER } from './starters.js';

const isSame = (a: Level, b: Level): boolean => JSON.stringify(storedLevel(a)) === JSON.stringify(storedLevel(b));

/** The level being edited, with its undo history. Every change is kept as a draft at once. */
export class Desk {
  readonly drafts = draftStore();
  readonly history: Value<History<Level>>;
  /** Of the present draft. */
  id: number;
  /** The map that `regrid` last made, and the picture that it was drawn from. */
  private regridded: { source: Relief; map: string } | undefined;

  constructor() {
    const [latest] = this.drafts.get();
    this.id = latest?.id ?? 0;
    this.history = new Value(historyOf(latest?.level ?? STARTER));
  }

  get level(): Level {
    return this.history.get().present;
  }

  /** Changes that follow one another with the same `gesture` are undone as one. */
  edit(change: Partial<Level>, gesture?: string): void {
    const level = { ...this.level, ...change };
    if (isSame(level, this.level)) return;
    const history = changed(this.history.get(), level, gesture);
    this.goTo(isSame(level, history.past[history.past.length - 1]) ? calledOff(history) : history);
  }

  /**
   * Redraws the map on another grid. A run of such changes all start from the same picture, so no loss adds up.
   * Returns whether this one left out a ramp.
   */
  regrid(columns: number, rows: number): boolean {
    const { regridded, level } = this;
    const source = regridded && regridded.map === level.map ? regridded.source : reliefOf(level);
    const redrawn = resampled(source, columns, rows);
    const map = writeRelief(redrawn);
    this.regridded = { source, map };
    this.edit({ map }, 'grid');
    return countRamps(redrawn) < countRamps(reliefOf(level));
  }

  /** The terrain that a stroke gives. Flat terrain only hides the map, so it goes back to what it was before. */
  get paintedTerrain(): Level['terrain'] {
    const { past, present } = this.history.get();
    return [...past, present].findLast(({ terrain }) => terrain !== 'flat')?.terrain ?? 'blocks';
  }

  endGesture(): void {
    const history = this.history.get();
    if (history.gesture !== undefined) this.history.set({ ...history, gesture: undefined });
  }

  undo(): void {
    this.goTo(undone(this.history.get()));
  }

  redo(): void {
    this.goTo(redone(this.history.get()));
  }

  /** Starts on a level, or takes up the draft that equals it. The present one stays among the drafts. */
  open(level: Level, { own }: Pick<Draft, 'own'>): void {
    this.drafts.update((drafts) => {
      const twin = drafts.find((draft) => draft.own && isSame(draft.level, level));
      return this.putFirst(twin ?? { id: nextId(drafts), level, own }, drafts);
    });
    this.history.set(historyOf(level));
  }

  /** Returns a function that brings it back. */
  discard(gone: Draft): () => void {
    this.drafts.update((drafts) => drafts.filter(({ id }) => id !== gone.id));
    return () => this.drafts.update((drafts) => drafts.toSpliced(1, 0, { ...gone, id: nextId(drafts) }));
  }

  private goTo(history: History<Level>): void {
    if (history === this.history.get()) return;
    this.drafts.update((drafts) => {
      // If another tab has changed this draft since, its work stays, and this becomes a draft of its own.
      const isOurs = drafts.some(({ id, level }) => id === this.id && isSame(level, this.level));
      return this.putFirst({ id: isOurs ? this.id : nextId(drafts), level: history.present, own: true }, drafts);
    });
    this.history.set(history);
  }

  private putFirst(draft: Draft, drafts: Draft[]): Draft[] {
    this.id = draft.id;
    return [draft, ...drafts.filter(({ id, own }) => own && id !== draft.id)];
  }
}

const nextId = (drafts: Draft[]): number => drafts.reduce((most, { id }) => Math.max(most, id), 0) + 1;

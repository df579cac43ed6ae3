import type { Level } from '../../src/framsbots/internal.js';
import { calledOff, changed, type History, historyOf, keepsTo, redone, undone } from '../store/history.js';
import { Value } from '../store/value.js';
import { Bin } from '../ui/bin.js';
import { type Draft, draftStore, type HuntPart, nextId, textOf } from './drafts.js';
import { reliefIn, reliefOf } from './examine.js';
import { type Relief, writeRelief } from './relief.js';
import { countRamps, resampled } from './resample.js';
import { sizeFields } from './routes.js';
import { STARTER } from './starters.js';

const isSame = (a: Level, b: Level): boolean => textOf(a) === textOf(b);

/** Equal for two maps that differ only in how tall they stand. */
function pictureOf(level: Level): string {
  const { columns, cells } = reliefOf(level);
  return `${columns} ${cells}`;
}

/** The level being edited, with its undo history. Every change is kept as a draft at once. */
export class Desk {
  /** The drafts that were deleted. */
  readonly bin = new Bin();
  readonly history: Value<History<Level>>;
  /** Of the present draft. */
  id: number;
  private switchedOff: Draft['switchedOff'];
  /** For each level whose map `regrid` made, the picture that it was drawn from. */
  private readonly originals = new WeakMap<Level, Relief>();

  constructor(readonly drafts = draftStore()) {
    const [latest] = this.drafts.get();
    this.id = latest?.id ?? 0;
    this.switchedOff = latest?.switchedOff;
    this.history = new Value(historyOf(latest?.level ?? STARTER));
  }

  get level(): Level {
    return this.history.get().present;
  }

  /** Changes that follow one another with the same `gesture` are undone as one. */
  edit(change: Partial<Level>, gesture?: string): void {
    const level = { ...this.level, ...change };
    if (isSame(level, this.level)) return;
    const original = this.originals.get(this.level);
    if (original && pictureOf(level) === pictureOf(this.level)) this.originals.set(level, original);
    const history = changed(this.history.get(), level, gesture);
    this.goTo(isSame(level, history.past[history.past.length - 1]) ? calledOff(history) : history);
  }

  /**
   * Redraws the map on another grid. A run of such changes all start from the same picture, so no loss adds up.
   * Returns whether this one left out a ramp.
   */
  regrid(columns: number, rows: number): boolean {
    const { level } = this;
    const present = reliefOf(level);
    const original = this.originals.get(level) ?? present;
    const redrawn = resampled(original, columns, rows);
    // The present step may be too tall for a peak that comes back.
    const stretched = writeRelief({ ...redrawn, step: present.step, base: present.base });
    this.edit({ map: reliefIn(stretched) ? stretched : writeRelief(redrawn) }, 'grid');
    this.originals.set(this.level, original);
    return countRamps(redrawn) < countRamps(present);
  }

  /** The level with its pack or its night on. One that was switched off comes back as it was. */
  withPart(part: HuntPart): Level {
    const { level } = this;
    if (level.hunt?.[part]) return level;
    const { size = level.size, fields = {} } = this.switchedOff?.[part] ?? {};
    const { hunt } = sizeFields({ ...level, size, hunt: { [part]: fields } }, level.size);
    return { ...level, hunt: { ...level.hunt, ...hunt } };
  }

  switchPart(part: HuntPart, isOn: boolean): void {
    const { size, hunt } = this.level;
    const fields = hunt?.[part];
    if (fields) this.switchedOff = { ...this.switchedOff, [part]: { size, fields } };
    this.edit(isOn ? this.withPart(part) : { hunt: { ...hunt, [part]: undefined } });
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

  undo(field?: string): void {
    const history = undone(this.history.get());
    if (keepsTo(field, this.level, history.present)) this.goTo(history);
  }

  redo(field?: string): void {
    const history = redone(this.history.get());
    if (keepsTo(field, this.level, history.present)) this.goTo(history);
  }

  /** Starts on a level, or takes up the draft that equals it. The present one stays among the drafts. */
  open(level: Level, { own }: Pick<Draft, 'own'>): void {
    this.drafts.update((drafts) => {
      const twin = drafts.find((draft) => draft.own && isSame(draft.level, level));
      this.switchedOff = twin?.switchedOff;
      return this.putFirst(twin ?? { id: nextId(drafts), level, own }, drafts);
    });
    this.history.set(historyOf(level));
  }

  discard(gone: Draft): void {
    this.drafts.update((drafts) => drafts.filter(({ id }) => id !== gone.id));
    this.bin.add(gone.level.name, () =>
      this.drafts.update((drafts) => drafts.toSpliced(1, 0, { ...gone, id: nextId(drafts) })),
    );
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
    return [{ ...draft, switchedOff: this.switchedOff }, ...drafts.filter(({ id, own }) => own && id !== draft.id)];
  }
}

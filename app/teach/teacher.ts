import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import { Store } from '../store/store.js';
import { Value } from '../store/value.js';
import type { Mark } from './mark.js';
import { MARKS } from './marks.js';

const schema = z.looseObject({ explained: z.array(z.string()).default([]) });

/** The ids of the marks that this browser's user has had explained. */
export const lessons = new Store({
  name: 'lessons',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
  merge: (ours, theirs) => ({ ...ours, explained: [...new Set([...ours.explained, ...theirs.explained])] }),
  isSlight: true,
});

/** In the game's time, so that a card stays while the game waits or is paused. */
const CARD_TICKS = 7 * TICKS_PER_SECOND;

/** A card that was cut short stays away this long, so that a mark which comes and goes does not make it flicker. */
const REST_TICKS = 1.5 * TICKS_PER_SECOND;

/** Decides which marks are being explained, during one game. */
export class Teacher {
  readonly cards = new Value<readonly Mark[]>([]);
  /** Of each mark that has had a card: for how many ticks in all, and the last of them. */
  private readonly showings = new Map<Mark, { ticks: number; lastTick: number }>();

  /** A mark has a card only while that can point at it. With no room for every card, the earliest of `MARKS` get it. */
  update(tick: number, room: number, canPointAt: (mark: Mark) => boolean): void {
    for (const mark of this.cards.get()) {
      const { ticks = 0, lastTick = tick } = this.showings.get(mark) ?? {};
      this.showings.set(mark, { ticks: ticks + tick - lastTick, lastTick: tick });
      if (ticks + tick - lastTick >= CARD_TICKS) this.dismiss(mark);
    }
    const shown = this.cards.get();
    const { explained } = lessons.get();
    const isRested = (mark: Mark): boolean => {
      const since = tick - (this.showings.get(mark)?.lastTick ?? Number.NEGATIVE_INFINITY);
      // No time passes before the first order.
      return tick === 0 || since >= REST_TICKS || shown.includes(mark);
    };
    const due = MARKS.filter((mark) => !explained.includes(mark.id) && isRested(mark) && canPointAt(mark)).slice(
      0,
      room,
    );
    for (const mark of due) this.showings.set(mark, { ticks: this.showings.get(mark)?.ticks ?? 0, lastTick: tick });
    // A card that is being read keeps its place in the list.
    const kept = shown.filter((mark) => due.includes(mark));
    if (kept.length < Math.max(due.length, shown.length)) this.cards.set([...new Set([...kept, ...due])]);
  }

  /** Only now is it learned, so a card that is cut short by the end of a game comes again. */
  dismiss(mark: Mark): void {
    if (!this.cards.get().includes(mark)) return;
    lessons.update((all) => ({ ...all, explained: [...all.explained, mark.id] }));
    this.cards.set(this.cards.get().filter((other) => other !== mark));
  }
}

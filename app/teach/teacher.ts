import type { Vector } from '@packhunt/core/math';
import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import { Store } from '../store/store.js';
import { Value } from '../store/value.js';
import { MARKS, type Mark, type Moment } from './marks.js';

const schema = z.looseObject({ explained: z.array(z.string()).default([]) });

/** The ids of the marks that this browser's user has had explained. */
export const lessons = new Store({
  name: 'lessons',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
});

/** In the game's time, so that a card stays while the game waits or is paused. */
const CARD_TICKS = 7 * TICKS_PER_SECOND;

/** Decides which marks are being explained, during one game. */
export class Teacher {
  readonly cards = new Value<readonly Mark[]>([]);
  /** Those that have appeared and are not yet learned, with the tick at which each got its card. */
  private readonly pending = new Map<Mark, number | undefined>();

  constructor(private readonly maxCards: number) {}

  /**
   * When there is no room for every card, the earliest of `MARKS` get it. The others wait their turn, even if they are
   * gone by then.
   */
  update(moment: Moment, tick: number, isInView: (place: Vector) => boolean): void {
    const { pending } = this;
    const { explained } = lessons.get();
    for (const mark of MARKS) {
      if (!explained.includes(mark.id) && !pending.has(mark) && mark.placesIn(moment).some(isInView)) {
        pending.set(mark, undefined);
      }
    }
    for (const [mark, since] of pending) if (since !== undefined && tick - since >= CARD_TICKS) this.dismiss(mark);
    const due = MARKS.filter((mark) => pending.has(mark)).slice(0, this.maxCards);
    for (const [mark, since] of pending) pending.set(mark, due.includes(mark) ? (since ?? tick) : undefined);
    // A card that is being read keeps its place in the list.
    const kept = this.cards.get().filter((mark) => due.includes(mark));
    if (kept.length < due.length) this.cards.set([...new Set([...kept, ...due])]);
  }

  /** Only now is it learned, so a card that is cut short by the end of a game comes again. */
  dismiss(mark: Mark): void {
    if (!this.pending.delete(mark)) return;
    lessons.update((all) => ({ ...all, explained: [...all.explained, mark.id] }));
    this.cards.set(this.cards.get().filter((other) => other !== mark));
  }
}

import { clamp } from '@packhunt/core/math';
import { type Box, boxAround, holds, overlap, type Point } from '../game/scene/clear-view.js';
import type { GameScene, SceneLayer } from '../game/scene/game-scene.js';
import { BAR_LIFT, reachOnScreen } from '../game/scene/labels.js';
import { INK, PAPER } from '../game/scene/overlay.js';
import type { Mark, Moment } from './mark.js';
import type { Teacher } from './teacher.js';

/** No one can read more while running from a pack. A small screen has room for one. */
const MOST_CARDS = 2;
const SMALL_SCREEN = { width: 700, height: 520 };
/** The room that is kept for a card, px. One in a column narrower than `wide` needs more lines. */
const CARD = { height: 72, narrowHeight: 104, wide: 320 };
/** Of the ring round the mark that a card points at, and from a bar up to the middle of a dial, px. */
const RING_RADIUS = 22;
const DIAL_RISE = 14;

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells a teacher which marks are in view and how many cards would leave the player clear, and points from each card. */
export class LessonLayer implements SceneLayer {
  /** Where each card pointed last, so that it keeps to one of its mark's places. */
  private targets = new Map<Mark, Point>();

  constructor(
    private readonly teacher: Teacher,
    private readonly scene: GameScene,
  ) {}

  draw(_: number, moment: Moment): void {
    const { overlay, timeline } = this.scene;
    const slots = this.freeSlots();
    const targets = new Map<Mark, Point>();
    this.teacher.update(timeline.shown.tick, slots.length, (mark) => {
      const target = this.targetOf(mark, moment, slots);
      if (target) targets.set(mark, target);
      return target !== undefined;
    });
    this.targets = targets;
    for (const mark of this.teacher.cards.get()) {
      const [card] = overlay.boxesOf(`[data-mark="${mark.id}"]`);
      if (card) this.point(card, targets.get(mark) as Point);
    }
  }

  /** The room for one card, and for two, as far as that leaves the player clear. */
  private freeSlots(): Box[] {
    const { overlay, player } = this.scene;
    const [list] = overlay.boxesOf('.lesson-cards');
    if (!list) return [];
    const isSmall = overlay.width <= SMALL_SCREEN.width || overlay.height <= SMALL_SCREEN.height;
    const height = list.right - list.left < CARD.wide ? CARD.narrowHeight : CARD.height;
    const body = boxAround(overlay.project(player.position), reachOnScreen(overlay, player));
    return Array.from({ length: isSmall ? 1 : MOST_CARDS }, (_, index) => ({
      ...list,
      bottom: list.top + (index + 1) * height,
    })).filter((slot) => !overlap(slot, body));
  }

  private targetOf(mark: Mark, moment: Moment, slots: Box[]): Point | undefined {
    const { overlay } = this.scene;
    if (slots.length === 0) return undefined;
    // The place nearest to the card has the shortest line, which is the least likely to cross the player.
    const near = this.targets.get(mark) ?? { x: slots[0].right, y: slots[0].bottom };
    let best: Point | undefined;
    for (const place of mark.placesIn?.(moment) ?? []) {
      const { x, y, isAhead } = overlay.project(place, mark.isOverhead ? BAR_LIFT : 0);
      const point = { x, y: mark.isOverhead ? y - DIAL_RISE : y };
      if (!isAhead || !overlay.clearView.shows(point) || slots.some((slot) => holds(slot, point))) continue;
      if (!best || apart(point, near) < apart(best, near)) best = point;
    }
    return best;
  }

  private point(card: Box, target: Point): void {
    const { pen } = this.scene.overlay;
    const from = { x: card.right - 12, y: clamp(target.y, card.top + 12, card.bottom - 12) };
    const angle = Math.atan2(from.y - target.y, from.x - target.x);
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.arc(target.x, target.y, RING_RADIUS, angle, angle + 2 * Math.PI);
    for (const [strokeStyle, lineWidth] of [
      [INK, 4],
      [PAPER, 1.5],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).stroke();
    }
    pen.strokeStyle = INK;
  }
}

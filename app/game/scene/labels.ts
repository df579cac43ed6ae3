import { clamp, distance, type Vector } from '@packhunt/core/math';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Performer } from './cast.js';
import type { Box, Point } from './clear-view.js';
import { INK, type Overlay, PAPER } from './overlay.js';

const COLORS = { player: '#ffc233', enemy: '#ff6b93', surplus: '#5ff0b0' };
const CAPTION_SECONDS = 1.3;
/** A new caption goes above those that are this near, m, and have spent less than this share of their time. */
const CROWDING = { distance: 6, age: 0.3 };
/** Enemies whose arrows would be nearer each other than this share one, px. */
const ARROW_SPACING = 14;
/** From a creature's centre up to its bar, m. */
export const BAR_LIFT = 2.1;

/** From a creature's centre to the farthest of its body and its bar, px. */
export const reachOnScreen = (overlay: Overlay, { position, figure }: Performer): number =>
  overlay.project(position).scale * Math.max(figure.radius, BAR_LIFT);

/** Energy over each creature, arrows to what is out of view, and passing words. */
export class Labels {
  private captions: { text: string; place: Vector; size: number; color: string; age: number; lift: number }[] = [];

  constructor(private readonly overlay: Overlay) {}

  say(text: string, { x, y, z }: Vector, size = 20, color = PAPER): void {
    const place = { x, y, z };
    const below = this.captions.findLast(
      (other) => other.age < CROWDING.age && distance(other.place, place) < CROWDING.distance,
    );
    this.captions.push({
      text,
      place: below?.place ?? place,
      size,
      color,
      age: 0,
      lift: below ? below.lift + size : 0,
    });
  }

  drawYou({ position }: Performer): void {
    const { x, y } = this.overlay.project(position, BAR_LIFT);
    this.overlay.write('You', x, y - 19, 20, COLORS.player);
  }

  drawPin(goal: Vector): void {
    const { x, y } = this.overlay.project(goal);
    this.overlay.shape(COLORS.player, (pen) => {
      pen.arc(x, y - 19, 9, 0.84 * Math.PI, 0.16 * Math.PI);
      pen.lineTo(x, y);
      pen.closePath();
    });
    this.overlay.shape(INK, (pen) => pen.arc(x, y - 19, 3.2, 0, 7), 0);
  }

  drawBar(performer: Performer): void {
    const { overlay } = this;
    const { energy, side } = performer;
    const bar = this.barOf(performer);
    if (!bar) return;
    const { left, top: y } = bar;
    const [width, height] = [bar.right - left, bar.bottom - y];
    overlay.reserve(bar);
    const fill = (share: number, color: string): void =>
      overlay.shape(color, (pen) => pen.roundRect(left, y, width * clamp(share, 0, 1), height, 3), 0);
    overlay.shape(INK, (pen) => pen.roundRect(left - 1.5, y - 1.5, width + 3, height + 3, 5), 0);
    fill(energy, COLORS[side]);
    if (energy > 1) {
      fill(energy - 1, COLORS.surplus);
      overlay.write('+', left + width + 9, y + 2, 17, COLORS.surplus);
    }
  }

  drawTiring(performer: Performer): void {
    const bar = this.barOf(performer);
    if (bar) this.overlay.write('zZ', bar.right + 13, bar.top, 14);
  }

  private barOf({ position, side }: Performer): Box | undefined {
    const { x, y, scale, isInView } = this.overlay.project(position, BAR_LIFT);
    const width = clamp(1.7 * scale, 18, 46) * (side === 'player' ? 1.4 : 1);
    const bottom = y + (side === 'player' ? 6 : 4);
    return isInView ? { left: x - width / 2, top: y, right: x + width / 2, bottom } : undefined;
  }

  /** Points at every living enemy that is out of the picture or under the HUD. Nearer ones get larger arrows. */
  drawArrows([player, ...enemies]: readonly Performer[]): void {
    const { overlay } = this;
    const unseen = enemies
      .filter(({ state, position }) => state === 'alive' && !overlay.shows(position))
      .map(({ position }) => ({ position, away: position.distanceTo(player.position) }));
    const drawn: Point[] = [];
    for (const { position, away } of unseen.sort((a, b) => a.away - b.away)) {
      const arrow = overlay.clearView.arrowTo(overlay.project(position));
      if (drawn.some(({ x, y }) => Math.hypot(x - arrow.x, y - arrow.y) < ARROW_SPACING)) continue;
      drawn.push(arrow);
      this.drawArrow(arrow, arrow.angle, clamp(16 - away / 5, 7, 13));
    }
  }

  private drawArrow({ x, y }: Point, angle: number, size: number): void {
    this.overlay.shape(COLORS.enemy, (pen) => {
      for (const [turn, reach] of [
        [0, 1],
        [2.4, 1],
        [Math.PI, 0.35],
        [-2.4, 1],
      ]) {
        pen.lineTo(x + reach * size * Math.cos(angle + turn), y + reach * size * Math.sin(angle + turn));
      }
      pen.closePath();
    });
  }

  /** Shows the way to an apple, if it is out of the picture. */
  drawAppleSign(apple: Vector): void {
    if (this.overlay.shows(apple)) return;
    const { x, y } = this.overlay.clearView.arrowTo(this.overlay.project(apple));
    this.overlay.shape('#f5282d', (pen) => pen.arc(x, y, 8, 0, 7));
    this.overlay.shape('#5fd878', (pen) => pen.ellipse(x + 4, y - 9, 5, 2.5, -0.6, 0, 7), 1.5);
  }

  /** Returns whether a caption is still showing. */
  drawCaptions(seconds: number): boolean {
    const { overlay } = this;
    this.captions = this.captions.filter((caption) => {
      caption.age += seconds / CAPTION_SECONDS;
      const { text, place, size, color, age, lift } = caption;
      const { x, y } = overlay.project(place, 1.5);
      overlay.pen.globalAlpha = clamp(4 * (1 - age), 0, 1);
      overlay.write(text, x, y - lift - (prefersReducedMotion() ? 20 : 44 * Math.sqrt(age)), size, color);
      return age < 1;
    });
    overlay.pen.globalAlpha = 1;
    return this.captions.length > 0;
  }
}

import { clamp, distance, type Vector } from '@packhunt/core/math';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Frame } from '../frame.js';
import type { Performer } from './cast.js';
import { INK, type Overlay, PAPER, type ScreenPoint } from './overlay.js';

const COLORS = { player: '#ffc233', enemy: '#ff6b93', surplus: '#5ff0b0' };
const CAPTION_SECONDS = 1.3;
/** A new caption goes above those that are this near, m, and have spent less than this share of their time. */
const CROWDING = { distance: 6, age: 0.3 };
/** From the sides of the view to an arrow, and from its top, where the display is, px. */
const MARGIN = { side: 16, top: 72 };
const MOST_ARROWS = 14;
/** From a creature's centre up to its bar, m. */
export const BAR_LIFT = 2.1;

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

  /** Returns whether a caption is still showing. */
  draw(cast: Performer[], { apples, status }: Frame, seconds: number, withArrows: boolean): boolean {
    const { overlay } = this;
    const [player] = cast;
    const unseen: { point: ScreenPoint; away: number }[] = [];
    for (const performer of cast.toReversed()) {
      if (performer.state !== 'alive') continue;
      const point = overlay.project(performer.position, BAR_LIFT);
      if (point.isInView) this.drawBar(performer, point);
      else if (performer !== player && !overlay.project(performer.position).isInView) {
        unseen.push({ point, away: performer.position.distanceTo(player.position) });
      }
    }
    if (withArrows) {
      for (const { point, away } of unseen.sort((a, b) => a.away - b.away).slice(0, MOST_ARROWS)) {
        this.drawArrow(point, clamp(16 - away / 5, 7, 13));
      }
      for (const { position } of apples) this.drawAppleSign(overlay.project(position));
    }
    if (status === 'waiting') {
      const { x, y } = overlay.project(player.position, BAR_LIFT);
      overlay.write('You', x, y - 19, 20, COLORS.player);
    }
    return this.drawCaptions(seconds);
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

  private drawBar({ energy, side, tiring }: Performer, { x, y, scale }: ScreenPoint): void {
    const { overlay } = this;
    const width = clamp(1.7 * scale, 18, 46) * (side === 'player' ? 1.4 : 1);
    const height = side === 'player' ? 6 : 4;
    const left = x - width / 2;
    const fill = (share: number, color: string): void =>
      overlay.shape(color, (pen) => pen.roundRect(left, y, width * clamp(share, 0, 1), height, 3), 0);
    overlay.shape(INK, (pen) => pen.roundRect(left - 1.5, y - 1.5, width + 3, height + 3, 5), 0);
    fill(energy, COLORS[side]);
    if (energy > 1) {
      fill(energy - 1, COLORS.surplus);
      overlay.write('+', left + width + 9, y + 2, 17, COLORS.surplus);
    }
    if (tiring) overlay.write('zZ', left + width + 13, y, 14);
  }

  private atEdge({ x, y }: ScreenPoint): { x: number; y: number; angle: number } {
    const { width, height } = this.overlay;
    const [dx, dy] = [x - width / 2, y - height / 2];
    const room = height / 2 - (dy < 0 ? MARGIN.top : MARGIN.side);
    const share = Math.min((width / 2 - MARGIN.side) / Math.abs(dx), room / Math.abs(dy));
    return { x: width / 2 + share * dx, y: height / 2 + share * dy, angle: Math.atan2(dy, dx) };
  }

  private drawArrow(point: ScreenPoint, size: number): void {
    const { x, y, angle } = this.atEdge(point);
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

  private drawAppleSign(point: ScreenPoint): void {
    if (point.isInView) return;
    const { x, y } = this.atEdge(point);
    this.overlay.shape('#f5282d', (pen) => pen.arc(x, y, 8, 0, 7));
    this.overlay.shape('#5fd878', (pen) => pen.ellipse(x + 4, y - 9, 5, 2.5, -0.6, 0, 7), 1.5);
  }

  private drawCaptions(seconds: number): boolean {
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

import type { Signal, Vector } from 'packhunt';
import type { SquadState } from 'packhunt/tactics';
import { INK, type Overlay, PAPER } from '../../game/scene/overlay.js';
import type { Battle } from '../sim/battle.js';
import type { Enemy } from '../sim/enemy.js';
import { lookOf } from './tank-figure.js';

interface Mood {
  color: number;
  words: string;
}

/** Each state has words as well as a colour. */
const MOODS: Record<SquadState, Mood> = {
  patrol: { color: 0xfffbe0, words: '' },
  wonder: { color: 0xffdc5e, words: 'Hm?' },
  investigate: { color: 0xffdc5e, words: 'Checking' },
  chase: { color: 0xff8a3d, words: 'Chasing' },
  circle: { color: 0xff8a3d, words: 'Circling' },
  lunge: { color: 0xff8a3d, words: 'Lunging' },
  'back-off': { color: 0xff8a3d, words: 'Backing off' },
  'cut-off': { color: 0xff8a3d, words: 'Cutting off' },
  watch: { color: 0xff8a3d, words: 'Watching' },
  advance: { color: 0xff6b93, words: 'Advancing' },
  flank: { color: 0xff6b93, words: 'Flanking' },
  cover: { color: 0xff6b93, words: 'Taking cover' },
  fire: { color: 0xff6b93, words: 'There!' },
  pin: { color: 0xff6b93, words: 'Covering' },
  'fall-back': { color: 0xff6b93, words: 'Falling back' },
  scatter: { color: 0xff6b93, words: 'Look out!' },
  task: { color: 0xfffbe0, words: '' },
  search: { color: 0xb79bff, words: 'Searching' },
  'give-up': { color: 0xb79bff, words: 'Gone…' },
  return: { color: 0xfffbe0, words: '' },
};

export const moodOf = ({ order }: Enemy): Mood => MOODS[order?.state ?? 'patrol'];

const SIGNAL = '#6fe9ff';
const CAPTION_SECONDS = 1.4;

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** A bead that sends out ripples, on a dotted line from its sender to its receiver. */
export function drawSignal(
  overlay: Overlay,
  { from, to, position }: Pick<Signal, 'from' | 'to' | 'position'>,
  time: number,
): void {
  const { pen } = overlay;
  const [start, bead, end] = [from?.position ?? position, position, to.position].map((at) => overlay.project(at, 1));
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineWidth: 3, strokeStyle: INK });
  pen.setLineDash([0, 9]);
  pen.beginPath();
  for (const { x, y } of [start, bead, end]) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
  pen.strokeStyle = SIGNAL;
  for (const ripple of [(2 * time) % 1, (2 * time + 0.5) % 1]) {
    pen.globalAlpha = 1 - ripple * ripple;
    pen.beginPath();
    pen.arc(bead.x, bead.y, 9 + 17 * ripple, 0, 7);
    pen.stroke();
  }
  pen.restore();
  overlay.shape(SIGNAL, (path) => path.arc(bead.x, bead.y, 8, 0, 7));
}

/** What enemies think, written over the picture: their moods, meters, signals and beliefs. */
export class Signs {
  private captions: { text: string; place: Vector; age: number }[] = [];

  constructor(private readonly overlay: Overlay) {}

  say(text: string, place: Vector): void {
    this.captions.push({ text, place, age: 0 });
  }

  draw(battle: Battle, seconds: number): void {
    const { overlay } = this;
    const { world, enemies, player } = battle;
    overlay.clear();
    const [freshest] = enemies
      .flatMap(({ tank }) => tank.agent.recall(player.agent) ?? [])
      .sort((a, b) => b.time - a.time);
    this.drawChances(battle);
    if (freshest && world.time - freshest.time > 0.5) this.drawBelief(freshest.position);
    for (const signal of world.signals) drawSignal(overlay, signal, world.time);
    for (const enemy of enemies) this.drawAim(enemy);
    for (const enemy of enemies) this.drawEnemy(enemy, enemy.tank.agent.awareness(player.agent));

    this.captions = this.captions.filter((caption) => {
      caption.age += seconds / CAPTION_SECONDS;
      const { x, y } = overlay.project(caption.place, 3);
      overlay.pen.globalAlpha = Math.max(0, Math.min(1, 4 * (1 - caption.age)));
      overlay.write(caption.text, x, y - 38 - 20 * caption.age, 19);
      return caption.age < 1;
    });
    overlay.pen.globalAlpha = 1;
  }

  /** A dot wherever the searchers think that the player may be. */
  private drawChances({ squad }: Battle): void {
    const { overlay } = this;
    const { pen } = overlay;
    pen.save();
    Object.assign(pen, { fillStyle: css(MOODS.search.color), globalAlpha: 0.55 });
    pen.beginPath();
    for (const { position, chance } of squad.chances()) {
      const { x, y, scale } = overlay.project(position);
      const radius = scale * Math.min(0.5, 4 * Math.sqrt(chance));
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 7);
    }
    pen.fill();
    pen.restore();
  }

  private drawBelief(place: Vector): void {
    const { x, y, scale } = this.overlay.project(place, -1);
    this.overlay.pen.setLineDash([5, 5]);
    this.overlay.shape('#fff9ec44', (pen) => pen.ellipse(x, y, 1.6 * scale, 1.35 * scale, 0, 0, 7));
    this.overlay.pen.setLineDash([]);
    this.overlay.write('Last known', x, y + 1.35 * scale + 11, 13);
  }

  /** A dashed line warns of the shell that is coming. */
  private drawAim({ tank, order }: Enemy): void {
    if (!order?.aimAt) return;
    const { overlay } = this;
    const { pen } = overlay;
    pen.save();
    pen.lineCap = 'round';
    pen.setLineDash([9, 11]);
    pen.beginPath();
    for (const { x, y } of [tank.position, order.aimAt].map((at) => overlay.project(at))) pen.lineTo(x, y);
    // Outlined, since it lies on the tank's own red cone.
    Object.assign(pen, { lineWidth: 7, strokeStyle: INK }).stroke();
    Object.assign(pen, { lineWidth: 3, strokeStyle: PAPER }).stroke();
    pen.restore();
  }

  private drawEnemy(enemy: Enemy, awareness: number): void {
    const { tank } = enemy;
    const { overlay } = this;
    const { x, y } = overlay.project(tank.position, 3);
    if (!overlay.shows(tank.position)) {
      this.drawArrow(tank.position, css(lookOf(tank).color));
      return;
    }
    const left = x - 4 * tank.model.armour;
    overlay.shape(INK, (pen) => pen.roundRect(left - 1, y - 2, 8 * tank.model.armour + 2, 9, 4), 0);
    for (let pip = 0; pip < tank.armour; pip++) {
      overlay.shape(PAPER, (pen) => pen.roundRect(left + 8 * pip + 1, y, 6, 5, 2), 0);
    }
    const { color, words } = moodOf(enemy);
    overlay.write(words, x, y - 14, 16, css(color));
    if (awareness === 0 || awareness === 1) return;
    overlay.shape(INK, (pen) => pen.arc(left - 12, y + 2, 8, 0, 7), 0);
    const slice = (pen: CanvasRenderingContext2D): void => {
      pen.moveTo(left - 12, y + 2);
      pen.arc(left - 12, y + 2, 6, -Math.PI / 2, (2 * awareness - 0.5) * Math.PI);
    };
    overlay.shape(css(MOODS.wonder.color), slice, 0);
  }

  /** Toward something beyond the view or under the HUD. */
  private drawArrow(toward: Vector, color: string): void {
    const { clearView, pen } = this.overlay;
    const { x, y, angle } = clearView.arrowTo(this.overlay.project(toward));
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    const arrow = new Path2D('M 12 0 L -9 9 L -4 0 L -9 -9 Z');
    Object.assign(pen, { fillStyle: color, lineWidth: 2 });
    pen.fill(arrow);
    pen.stroke(arrow);
    pen.restore();
  }
}

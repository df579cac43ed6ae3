import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Spot } from '../../../src/creatures/internal.js';
import {
  type Conduct,
  direction,
  groundDistance,
  type HuntView,
  isHunting,
  type LampView,
  type Plan,
  pointAlong,
  SNUFF_RADIUS,
  type ThrownNoise,
  type Watcher,
} from '../../../src/framsbots/internal.js';
import { LANTERN_HEIGHT } from '../../scenery/lanterns.js';
import type { HeightAt } from '../../stage/pick.js';
import { boxAround } from '../scene/clear-view.js';
import { BAR_LIFT } from '../scene/labels.js';
import { INK, type Overlay, PAPER } from '../scene/overlay.js';

const GLYPHS: Record<Conduct, string> = {
  patrol: '',
  suspicious: '?',
  investigate: '?',
  chase: '!',
  track: '!',
  search: '?',
};
const AMBER = '#ffb020';
const RED = '#ff4d5e';
const SIGNAL = '#8ff6ff';
const CUT_OFF = '#ff9a3d';
const PATH = 'rgb(225 195 255 / 0.55)';
const LAMPLIGHT = 'rgb(255 205 110 / 0.75)';
const FAINT = 'rgb(255 249 236 / 0.5)';
const SPIKES = 9;
const RING_POINTS = 56;

export type Dial = 'calm' | 'noticing' | 'chasing' | 'searching' | 'heedless';

export function dialOf({ conduct, awareness, heedless }: Watcher): Dial {
  if (heedless) return 'heedless';
  if (isHunting(conduct)) return conduct === 'search' ? 'searching' : 'chasing';
  return conduct === 'patrol' && awareness === 0 ? 'calm' : 'noticing';
}

/** The flat marks of a hunt. Each differs in shape as well as in colour. */
export class Signs {
  constructor(
    private readonly overlay: Overlay,
    private readonly heightAt: HeightAt,
  ) {}

  /** A dial that fills as an enemy notices. It is spiked while the enemy is heedless, and a crash would hurt it. */
  dial(watcher: Watcher, over: Vector): void {
    const { conduct, awareness, heedless } = watcher;
    const { overlay } = this;
    const point = overlay.project(over, BAR_LIFT);
    if (!point.isInView) return;
    const radius = dialOf(watcher) === 'calm' ? 5 : 11;
    const [x, y] = [point.x, point.y - radius - (heedless ? 9 : 5)];
    overlay.reserve(boxAround({ x, y }, radius + (heedless ? 7 : 0)));
    if (heedless) {
      overlay.shape(RED, (pen) => {
        for (let at = 0; at <= 2 * SPIKES; at++) {
          const reach = radius + (at % 2 ? 0 : 7);
          pen.lineTo(x + reach * Math.sin((Math.PI * at) / SPIKES), y - reach * Math.cos((Math.PI * at) / SPIKES));
        }
      });
    } else {
      const isAlarmed = isHunting(conduct);
      overlay.shape(isAlarmed ? RED : PAPER, (pen) => pen.arc(x, y, radius, 0, 7));
      const fill = (pen: CanvasRenderingContext2D): void => {
        pen.moveTo(x, y);
        pen.arc(x, y, radius - 1, -Math.PI / 2, Math.PI * (2 * awareness - 0.5));
      };
      if (!isAlarmed) overlay.shape(AMBER, fill, 0);
    }
    overlay.write(GLYPHS[conduct], x, y + 1, 17);
  }

  /** A spark, and the way it has yet to go. */
  signal(place: Vector, toward: Vector): void {
    const { overlay } = this;
    this.dashes([place, toward], SIGNAL, [2, 7]);
    const [at, to] = [overlay.project(place), overlay.project(toward)];
    if (!at.isInView) return;
    const angle = Math.atan2(to.y - at.y, to.x - at.x);
    overlay.shape(SIGNAL, (pen) => pen.arc(at.x, at.y, 6, 0, 7));
    for (const radius of [11, 17]) {
      const wave = (pen: CanvasRenderingContext2D): void => {
        pen.arc(at.x, at.y, radius + 1.5, angle - 0.7, angle + 0.7);
        pen.arc(at.x, at.y, radius - 1.5, angle + 0.7, angle - 0.7, true);
      };
      overlay.shape(SIGNAL, wave, 0);
    }
  }

  /** The way that a member of a pack means to go. That of one who cuts the player off is bold, and ends in a cross. */
  plan({ path, cutsOff }: Plan, from: Spot): void {
    const places = [from, ...path].map(({ x, z }) => ({ x, y: this.heightAt(x, z), z }));
    this.dashes(places, cutsOff ? CUT_OFF : PATH, cutsOff ? [] : [3, 8]);
    if (!cutsOff) return;
    const { x, y, z } = places[places.length - 1];
    for (const slant of [-1, 1]) {
      this.dashes(
        [-1, 1].map((end) => ({ x: x + end, y, z: z + end * slant })),
        CUT_OFF,
        [],
      );
    }
  }

  /** A halo round a lit lamp, and a dial on one that is being lit again. */
  lamp({ position, isLit, relit }: LampView): void {
    const { overlay } = this;
    const { pen } = overlay;
    // Not by `lift`, which goes up the picture and would leave the halo beside the glass.
    const glass = { ...position, y: this.heightAt(position.x, position.z) + LANTERN_HEIGHT };
    const { x, y, isInView } = overlay.project(glass);
    if (!isInView) return;
    if (isLit) {
      const halo = pen.createRadialGradient(x, y, 0, x, y, 30);
      halo.addColorStop(0, 'rgb(255 244 200 / 0.8)');
      halo.addColorStop(1, 'rgb(255 200 100 / 0)');
      pen.fillStyle = halo;
      pen.fillRect(x - 30, y - 30, 60, 60);
    } else if (relit > 0) {
      overlay.shape(AMBER, (path) => {
        path.moveTo(x, y);
        path.arc(x, y, 10, -Math.PI / 2, Math.PI * (2 * relit - 0.5));
        path.closePath();
      });
    }
  }

  /** A pebble on its arc. */
  pebble({ from, to, flown }: ThrownNoise): void {
    const arc = 0.8 * distance(from, to) * flown * (1 - flown);
    const { x, y, isInView } = this.overlay.project(add(from, scale(subtract(to, from), flown)), arc);
    if (isInView) this.overlay.shape(PAPER, (pen) => pen.ellipse(x, y, 7, 5.5, 9 * flown, 0, 7));
    this.ring(to, 0.8, PAPER, []);
  }

  caption(text: string, { x, z }: Spot, lift: number, size: number): void {
    const point = this.overlay.project({ x, y: this.heightAt(x, z), z }, lift);
    if (point.isInView) this.overlay.caption(text, point, size);
  }

  noticedSpot({ x, z }: Spot): void {
    this.ring({ x, z }, 1.2, FAINT, []);
    const point = this.overlay.project({ x, y: this.heightAt(x, z), z }, 0.3);
    if (point.isInView) this.overlay.write('?', point.x, point.y, 20);
  }

  footsteps(player: Spot, range: number): void {
    this.ring(player, range, FAINT, [1, 9]);
  }

  seenWithin(player: Spot, range: number): void {
    this.ring(player, range, LAMPLIGHT, [12, 8]);
  }

  /** How far a throw can go, where it would land, and how far it would be heard. */
  aim({ settings, night }: HuntView, player: Spot, spot: Spot | undefined): void {
    this.ring(player, settings.throwRange, FAINT, []);
    if (!spot) return;
    const away = Math.min(settings.throwRange, groundDistance(player, spot));
    const landing = pointAlong(player, direction(player, spot), away);
    this.ring(landing, 0.8, PAPER, []);
    this.ring(landing, settings.noiseRange, PAPER, [10, 9]);
    for (const { position, isLit } of night?.lamps ?? []) {
      if (isLit && groundDistance(position, landing) <= SNUFF_RADIUS) this.caption('Put it out', position, 4.2, 15);
    }
  }

  /** A circle that lies on the ground. */
  private ring(center: Spot, radius: number, color: string, pattern: number[]): void {
    const middle = this.heightAt(center.x, center.z);
    const places = Array.from({ length: RING_POINTS + 1 }, (_, at) => {
      const x = center.x + radius * Math.cos((2 * Math.PI * at) / RING_POINTS);
      const z = center.z + radius * Math.sin((2 * Math.PI * at) / RING_POINTS);
      const y = this.heightAt(x, z);
      // It follows hills, but does not climb walls.
      return { x, y: Math.abs(y - middle) < 0.15 * radius ? y : middle, z };
    });
    this.dashes(places, color, pattern);
  }

  private dashes(places: Vector[], color: string, pattern: number[]): void {
    const { pen } = this.overlay;
    pen.beginPath();
    let isJoined = false;
    for (const place of places) {
      const { x, y, isAhead } = this.overlay.project(place);
      if (isAhead) pen[isJoined ? 'lineTo' : 'moveTo'](x, y);
      isJoined = isAhead;
    }
    pen.setLineDash(pattern);
    Object.assign(pen, { strokeStyle: color, lineWidth: 2.5, lineCap: 'round' });
    pen.stroke();
    pen.setLineDash([]);
    pen.strokeStyle = INK;
  }
}

import { clamp } from '@packhunt/core/math';
import type { Spot } from '../../../src/creatures/internal.js';
import { type HuntSettings, MIDDLE, type Post } from '../../../src/framsbots/internal.js';
import { LAMP_COLORS } from '../../scenery/lamps.js';
import type { Place } from '../paint.js';
import type { Relief } from '../relief.js';
import type { Routing } from '../routes.js';
import { INK, PAPER, prepare } from './draw-plan.js';
import type { Layout } from './layout.js';

/** Who stands where on a map. */
export interface Company {
  layout: Layout;
  /** Of the enemies. */
  posts: Post[];
  /** Of a hunt. `chosen` is -1 unless routes are being drawn. */
  hunt?: Routing & Pick<HuntSettings, 'sightRange' | 'fov' | 'night'>;
}

export interface Marks extends Company {
  cursor: Place | undefined;
  /** The indices of the cells that the brush would paint. */
  covered: Iterable<number>;
}

type Point = [x: number, y: number];

const COLORS = {
  player: '#ffc233',
  enemy: '#e8386d',
  chosen: '#6b4fd8',
  covered: '#6b4fd847',
  sight: '#fffbe066',
  lamp: LAMP_COLORS.lit,
  lamplight: '#ffb02040',
};

function outline(pen: CanvasRenderingContext2D, points: Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.closePath();
}

function disc(pen: CanvasRenderingContext2D, middle: Point, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(...middle, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/** A star, in a disc that shows how far it shines. */
function drawLamp(pen: CanvasRenderingContext2D, [x, y]: Point, radius: number, reach: number): void {
  pen.fillStyle = COLORS.lamplight;
  pen.beginPath();
  pen.arc(x, y, reach, 0, 2 * Math.PI);
  pen.fill();
  const corners = Array.from({ length: 16 }, (_, at): Point => {
    const [away, angle] = [(at % 2 ? 0.7 : 1.4) * radius, (Math.PI * at) / 8];
    return [x + away * Math.cos(angle), y + away * Math.sin(angle)];
  });
  pen.fillStyle = COLORS.lamp;
  outline(pen, corners);
  pen.fill();
  pen.stroke();
}

/**
 * Draws what lies over the cells. Shape tells things apart: the player is a disc, an enemy a diamond, a drawn route has
 * numbered stops, and a round that the game makes up is dashed.
 */
export function drawMarks(pen: CanvasRenderingContext2D, relief: Relief, side: number, marks: Marks): void {
  const { layout, posts, hunt, cursor, covered } = marks;
  const { width, depth, least, middleOf } = prepare(pen, relief, side);
  const pointOf = (spot: Spot): Point => middleOf(layout.placeOf(spot));
  const radius = clamp(0.28 * least, 4, 8);

  pen.fillStyle = COLORS.covered;
  for (const at of covered) {
    pen.fillRect(((at % relief.columns) + 1) * width, (Math.floor(at / relief.columns) + 1) * depth, width, depth);
  }
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1, lineJoin: 'round', fillStyle: COLORS.sight });
  if (hunt) {
    const [reach, half] = [(hunt.sightRange * width) / layout.cell.width, (hunt.fov * Math.PI) / 360];
    for (const { stops, facing } of posts) {
      const bearing = Math.atan2(facing.z, facing.x);
      pen.beginPath();
      pen.moveTo(...pointOf(stops[0]));
      pen.arc(...pointOf(stops[0]), reach, bearing - half, bearing + half);
      pen.fill();
    }
    pen.setLineDash([3, 4]);
    for (const { stops } of posts.slice(hunt.routes.length)) {
      outline(pen, stops.map(pointOf));
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  for (const [x, z] of hunt?.night?.lamps ?? []) {
    drawLamp(pen, pointOf({ x, z }), radius, ((hunt?.night?.lampRange ?? 0) * width) / layout.cell.width);
  }

  Object.assign(pen, { lineWidth: 1.5, fillStyle: COLORS.enemy });
  for (const [x, y] of posts.slice(hunt?.routes.length).map(({ stops }) => pointOf(stops[0]))) {
    outline(pen, [
      [x - radius, y],
      [x, y - radius],
      [x + radius, y],
      [x, y + radius],
    ]);
    pen.fill();
    pen.stroke();
  }
  disc(pen, pointOf(MIDDLE), 1.2 * radius, COLORS.player);

  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', font: '600 11px "Fredoka Variable", sans-serif' });
  hunt?.routes.forEach((route, index) => {
    const points = route.map(([x, z]) => pointOf({ x, z }));
    const isChosen = index === hunt.chosen;
    Object.assign(pen, { strokeStyle: isChosen ? COLORS.chosen : INK, lineWidth: isChosen ? 4 : 1.5 });
    outline(pen, points);
    pen.stroke();
    points.forEach((point, stop) => {
      disc(pen, point, 8, stop === 0 ? COLORS.enemy : PAPER);
      pen.fillStyle = stop === 0 ? PAPER : INK;
      pen.fillText(String(stop + 1), ...point);
    });
  });

  if (!cursor) return;
  const [x, y] = middleOf(cursor);
  for (const style of [
    { strokeStyle: PAPER, lineWidth: 5 },
    { strokeStyle: INK, lineWidth: 2 },
  ]) {
    Object.assign(pen, style).strokeRect(x - width / 2, y - depth / 2, width, depth);
  }
}

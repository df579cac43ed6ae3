// An SVG of a level from above. It has a background of its own, so it reads the same on light and dark pages.
import { type Agent, type Vector, viewPolygon, World } from '@packhunt/core';

export const COLORS = {
  ground: '#1b2130',
  wall: '#66739a',
  text: '#eef1f8',
  guard: '#ff6b6b',
  thief: '#4ade80',
  view: '#ffd23f',
  wary: '#ff9a2e',
  route: '#5cc8ff',
  belief: '#b794ff',
};

const WIDTH = 640;

export type Point = Pick<Vector, 'x' | 'z'>;
export type Attributes = Record<string, string | number>;

export const at = (x: number, z: number): Vector => ({ x, y: 1, z });
export const EAST = { x: 1, y: 0, z: 0 };

export function tag(name: string, attributes: Attributes, inner = ''): string {
  const listed = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${listed.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

export const stroke = (color: string, width = 2): Attributes => ({
  fill: 'none',
  stroke: color,
  'stroke-width': width,
});

/** A world of one-metre tiles, in which `#` is a wall. */
export function worldOf(map: string[], passesSound?: number): World {
  const world = new World();
  const isSolid = (column: number, row: number): boolean => map[row][column] === '#';
  world.obstacles.addTiles({ columns: map[0].length, rows: map.length, isSolid, passesSound });
  return world;
}

export class Picture {
  /** Pixels to the metre. */
  readonly scale: number;
  private readonly parts: string[] = [];

  constructor(private readonly map: string[]) {
    this.scale = WIDTH / map[0].length;
  }

  pixels({ x, z }: Point): [number, number] {
    return [Math.round(x * this.scale), Math.round(z * this.scale)];
  }

  /** Path data. Each point is given as a step from the last, which is shorter. */
  trace(points: Point[], command = 'l', after = ''): string {
    const pixels = points.map((point) => this.pixels(point));
    const steps = pixels.slice(1).map(([x, y], i) => `${x - pixels[i][0]} ${y - pixels[i][1]}`);
    const moves = steps.filter((step) => step !== '0 0');
    const rest = after
      ? moves.map((step) => command + step + after).join('')
      : moves.length
        ? command + moves.join(' ')
        : '';
    return `M${pixels[0].join(' ')}${after}${rest}`.replaceAll(' -', '-');
  }

  /** Path data for a dot at each point, as wide as the stroke. */
  dots(points: Point[]): string {
    return points.length > 0 ? this.trace(points, 'm', 'h0') : 'M0 0';
  }

  add(name: string, attributes: Attributes, inner = ''): void {
    this.parts.push(tag(name, attributes, inner));
  }

  line(points: Point[], color: string, attributes: Attributes = {}): void {
    this.add('path', { d: this.trace(points), ...stroke(color), ...attributes });
  }

  area(points: Point[], fill: string, opacity = 0.25): void {
    this.add('path', { d: `${this.trace(points)}z`, fill, opacity });
  }

  disc(center: Point, fill: string, metres = 0.35): void {
    const [cx, cy] = this.pixels(center);
    this.add('circle', { cx, cy, r: Math.round(metres * this.scale), fill });
  }

  cone(world: World, agent: Agent, light?: number): void {
    this.area(viewPolygon(world, agent, { light, tolerance: 0.02 }), COLORS.view, 0.2);
  }

  /** Words centred `down` metres under a point. */
  label({ x, z }: Point, text: string, down = 1.1): void {
    const [left, top] = this.pixels({ x, z: z + down });
    this.add('text', { x: left, y: top, fill: COLORS.text }, text);
  }

  /** Fills the tiles that pass a test, a run at a time. */
  tiles(test: (column: number, row: number) => boolean, attributes: Attributes): void {
    const runs = this.map.flatMap((line, row) => {
      const marks = Array.from(line, (_, column) => (test(column, row) ? '#' : '.')).join('');
      return Array.from(marks.matchAll(/#+/g), ({ 0: { length }, index }) => `M${index} ${row}h${length}v1h-${length}`);
    });
    this.add('path', { d: runs.join(''), transform: `scale(${this.scale.toFixed(3)})`, ...attributes });
  }

  walls(): void {
    this.tiles((column, row) => this.map[row][column] === '#', { fill: COLORS.wall });
  }

  toString(): string {
    const [width, height] = this.pixels({ x: this.map[0].length, z: this.map.length });
    const attributes = {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      style: 'font:15px system-ui,sans-serif;text-anchor:middle;stroke-linecap:round;stroke-linejoin:round',
    };
    return `${tag('svg', attributes, tag('rect', { width, height, fill: COLORS.ground }) + this.parts.join(''))}\n`;
  }
}

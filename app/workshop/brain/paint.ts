import { clamp } from '@packhunt/core/math';
import { isMuscle } from '../../../src/creatures/internal.js';
import type { Neuron } from '../../../src/genetics/internal.js';
import { PALETTE } from '../../stage/palette.js';
import type { BrainLayout, Point } from './layout.js';

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;
const [INK, POSITIVE, NEGATIVE] = [PALETTE.ink, PALETTE.sun, PALETTE.teal].map(css);
/** With more links than this, only the chosen neuron's are drawn. */
const MOST_LINKS = 800;
/** With more than this, links fade so that the neurons still stand out. */
const CROWD_OF_LINKS = 40;

/** A canvas's context, cleared, that counts in CSS pixels. */
function freshContext(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.min(2, devicePixelRatio);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** Out of the bottom of one neuron, and into the top of the other. */
function traceLink(context: CanvasRenderingContext2D, from: Point, to: Point, radius: number): void {
  const sag = to.y > from.y ? (to.y - from.y) / 2 : 2.5 * radius;
  const loop = from.x === to.x && to.y <= from.y ? 2.6 * radius : 0;
  context.beginPath();
  context.moveTo(from.x, from.y + radius);
  context.bezierCurveTo(from.x + loop, from.y + sag, to.x + loop, to.y - sag, to.x, to.y - radius);
}

export interface BrainPicture {
  neurons: readonly Neuron[];
  layout: BrainLayout;
  outputs: ArrayLike<number>;
  chosen?: number;
}

function paintLinks(context: CanvasRenderingContext2D, { neurons, layout, outputs, chosen }: BrainPicture): void {
  const count = neurons.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const usualAlpha = chosen === undefined ? clamp(CROWD_OF_LINKS / count, 0.22, 0.9) : 0.1;
  neurons.forEach(({ inputs }, to) => {
    for (const { from, weight } of inputs) {
      const isChosen = from === chosen || to === chosen;
      if (count > MOST_LINKS && !isChosen) continue;
      const carried = clamp((outputs[from] ?? 0) * weight, -1, 1);
      traceLink(context, layout.points[from], layout.points[to], layout.radius);
      context.globalAlpha = isChosen ? 1 : usualAlpha;
      if (Math.abs(carried) > 0.03) {
        context.strokeStyle = carried > 0 ? POSITIVE : NEGATIVE;
        context.lineWidth = 1 + (layout.radius / 2) * Math.sqrt(Math.abs(carried));
        context.stroke();
      }
      context.strokeStyle = INK;
      context.lineWidth = 1;
      context.stroke();
    }
  });
  context.globalAlpha = 1;
}

/** Links swell with what they carry. A neuron fills up from its middle for a positive output, and down for a negative. */
export function paintBrain(canvas: HTMLCanvasElement, picture: BrainPicture): void {
  const { points, radius, width, height } = picture.layout;
  const context = freshContext(canvas, width, height);
  paintLinks(context, picture);
  picture.neurons.forEach((neuron, index) => {
    const { x, y } = points[index];
    const output = clamp(picture.outputs[index] ?? 0, -1, 1);
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isMuscle(neuron) ? 6 : radius);
    context.fillStyle = 'white';
    context.fill();
    context.save();
    context.clip();
    context.fillStyle = output > 0 ? POSITIVE : NEGATIVE;
    context.fillRect(x - radius, y, 2 * radius, -output * radius);
    context.restore();
  });
}

/** A neuron's latest outputs, from -1 to 1 unless they go farther. `length` of them fill the width. */
export function paintTrace(canvas: HTMLCanvasElement, trace: readonly number[], length: number): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = freshContext(canvas, width, height);
  const reach = 1.1 * Math.max(1, ...trace.map(Math.abs));
  context.fillStyle = css(PALETTE.sand);
  context.fillRect(0, height / 2 - 0.5, width, 1);
  context.beginPath();
  trace.forEach((output, at) => {
    context.lineTo((width * (length - trace.length + at)) / (length - 1), (height / 2) * (1 - output / reach));
  });
  context.strokeStyle = INK;
  context.lineWidth = 2;
  context.stroke();
}

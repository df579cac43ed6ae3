import { isMuscle } from '../../../src/creatures/internal.js';
import type { Neuron } from '../../../src/genetics/internal.js';

export interface Point {
  x: number;
  y: number;
}

/** In CSS pixels. */
export interface BrainLayout {
  /** By neuron. */
  points: Point[];
  /** The neurons of each line, from the top and the left. */
  lines: number[][];
  radius: number;
  width: number;
  height: number;
}

/** Longer chains of inner neurons share the last of these layers. */
const INNER_LAYERS = 3;
/** Between the centres of neighbours in a line. */
const SPACING = { least: 30, most: 120 };
const LARGEST_RADIUS = 21;
/** Under a neuron, for its number. */
const CAPTION = 14;

function listenersOf(neurons: readonly Neuron[]): number[][] {
  const listeners = neurons.map((): number[] => []);
  neurons.forEach(({ inputs }, index) => {
    for (const { from } of inputs) listeners[from].push(index);
  });
  return listeners;
}

/** Neurons with no input first and muscles last; between them the rest, by their distance from the first. */
function layersOf(neurons: readonly Neuron[], listeners: number[][]): number[][] {
  const depths = new Map<number, number>();
  neurons.forEach((neuron, index) => {
    if (neuron.inputs.length === 0 && !isMuscle(neuron)) depths.set(index, 0);
  });
  for (const [index, depth] of depths) {
    for (const listener of listeners[index]) if (!depths.has(listener)) depths.set(listener, depth + 1);
  }
  const layers = Array.from({ length: INNER_LAYERS + 2 }, (): number[] => []);
  neurons.forEach((neuron, index) => {
    layers[isMuscle(neuron) ? INNER_LAYERS + 1 : Math.min(depths.get(index) ?? 1, INNER_LAYERS)].push(index);
  });
  return layers.filter((layer) => layer.length > 0);
}

/** From the bottom up, puts each neuron over those that hear it, so that fewer links cross. */
function untangle(layers: number[][], listeners: number[][]): void {
  const places = new Map<number, number>();
  for (const layer of layers.toReversed()) {
    const wanted = new Map(
      layer.map((index) => {
        const below = listeners[index].flatMap((listener) => places.get(listener) ?? []);
        return [index, below.length ? below.reduce((a, b) => a + b) / below.length : index / listeners.length];
      }),
    );
    layer.sort((a, b) => (wanted.get(a) as number) - (wanted.get(b) as number));
    for (const [at, index] of layer.entries()) places.set(index, (at + 0.5) / layer.length);
  }
}

function wrap(layer: number[], most: number): number[][] {
  const length = Math.ceil(layer.length / Math.ceil(layer.length / most));
  return Array.from({ length: Math.ceil(layer.length / length) }, (_, i) => layer.slice(i * length, (i + 1) * length));
}

/** Lays a brain out with signals running down. It always fits the width, and grows taller than `room` if it must. */
export function layOut(neurons: readonly Neuron[], room: { width: number; height: number }): BrainLayout {
  const { width } = room;
  const listeners = listenersOf(neurons);
  const layers = layersOf(neurons, listeners);
  untangle(layers, listeners);
  const lines = layers.flatMap((layer) => wrap(layer, Math.max(1, Math.floor(width / SPACING.least))));
  const spacingOf = (line: number[]): number => Math.min(SPACING.most, width / line.length);
  const pitch = Math.max(SPACING.least + CAPTION, Math.min(SPACING.most, room.height / lines.length));
  const radius = Math.min(LARGEST_RADIUS, 0.4 * Math.min(pitch - CAPTION, ...lines.map(spacingOf)));
  const height = Math.max(room.height, pitch * lines.length);
  const points: Point[] = [];
  lines.forEach((line, row) => {
    const y = (height - CAPTION) / 2 + (row - (lines.length - 1) / 2) * pitch + 2;
    for (const [at, index] of line.entries()) {
      points[index] = { x: width / 2 + (at - (line.length - 1) / 2) * spacingOf(line), y };
    }
  });
  return { points, lines, radius, width, height };
}

/** Where an arrow key leads from a neuron: along the reading order, or to the nearest in the next line. */
export function neighbourOf({ lines, points }: BrainLayout, index: number, key: string): number | undefined {
  const order = lines.flat();
  if (key === 'ArrowLeft' || key === 'ArrowRight') return order[order.indexOf(index) + (key === 'ArrowLeft' ? -1 : 1)];
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const line = lines[lines.findIndex((each) => each.includes(index)) + (key === 'ArrowUp' ? -1 : 1)];
  const away = (other: number): number => Math.abs(points[other].x - points[index].x);
  return line?.reduce((a, b) => (away(b) < away(a) ? b : a));
}

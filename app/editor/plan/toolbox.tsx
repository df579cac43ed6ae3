import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Brush as BrushIcon,
  Eraser,
  FlipHorizontal2,
  type LucideIcon,
  PaintBucket,
  Slash,
  Spline,
  Square,
  TriangleRight,
  Waves,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isForTheGame } from '../../game/keys.js';
import { Button } from '../../ui/button.js';
import type { Brush, Shape, Tool } from '../paint.js';
import { metresOf, type Relief, RUNGS } from '../relief.js';
import { formatHeight, inkOn, tintOf } from './draw-plan.js';

interface Item {
  name: string;
  icon: LucideIcon;
  key: string;
}

const TOOLS: Record<Tool, Item> = {
  paint: { name: 'Paint', icon: BrushIcon, key: 'P' },
  raise: { name: 'Raise', icon: ArrowUpFromLine, key: 'U' },
  lower: { name: 'Lower', icon: ArrowDownToLine, key: 'D' },
  smooth: { name: 'Smooth', icon: Waves, key: 'S' },
  ramp: { name: 'Ramp', icon: TriangleRight, key: 'R' },
  erase: { name: 'Erase', icon: Eraser, key: 'C' },
};
const SHAPES: Record<Shape, Item> = {
  brush: { name: 'Freehand', icon: Spline, key: 'H' },
  line: { name: 'Line', icon: Slash, key: 'L' },
  box: { name: 'Rectangle', icon: Square, key: 'B' },
  fill: { name: 'Fill', icon: PaintBucket, key: 'F' },
};
const WIDTHS = [1, 3, 5, 9, 15];

/** Blocks have ramps, and hills can be smoothed. */
export function toolFor(tool: Tool, isHilly: boolean): Tool {
  if (tool !== 'ramp' && tool !== 'smooth') return tool;
  return isHilly ? 'smooth' : 'ramp';
}

function changeFor(key: string, brush: Brush): Partial<Brush> | undefined {
  const keyed = <Name extends string>(items: Record<Name, Item>): Name | undefined =>
    (Object.keys(items) as Name[]).find((name) => items[name].key === key);
  const [tool, shape] = [keyed(TOOLS), keyed(SHAPES)];
  if (tool) return { tool };
  if (shape) return { shape };
  if (/^\d$/.test(key)) return { tool: 'paint', height: RUNGS[Number(key)] };
  if (key === 'M') return { mirrored: !brush.mirrored };
  const width = '[]'.includes(key) && WIDTHS[WIDTHS.indexOf(brush.width) + (key === '[' ? -1 : 1)];
  return width ? { width } : undefined;
}

interface ToolboxProps {
  brush: Brush;
  relief: Relief;
  onChange(change: Partial<Brush>): void;
}

export function Toolbox({ brush, relief, onChange }: ToolboxProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const change = isForTheGame(event) && changeFor(event.key.toUpperCase(), brush);
      if (change) onChange(change);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [brush]);

  const tools = (Object.keys(TOOLS) as Tool[]).filter((tool) => toolFor(tool, brush.soft) === tool);
  return (
    <div class="toolbox">
      <fieldset class="tools" aria-label="Tool">
        {tools.map((tool) => {
          const { name, icon, key } = TOOLS[tool];
          return (
            <Button
              key={tool}
              icon={icon}
              label={`${name} (${key})`}
              pressed={brush.tool === tool}
              onClick={() => onChange({ tool })}
            >
              {name}
            </Button>
          );
        })}
      </fieldset>
      <fieldset class="shapes" aria-label="Shape">
        {(Object.keys(SHAPES) as Shape[]).map((shape) => {
          const { name, icon, key } = SHAPES[shape];
          return (
            <Button
              key={shape}
              kind="quiet"
              icon={icon}
              label={`${name} (${key})`}
              pressed={brush.shape === shape}
              onClick={() => onChange({ shape })}
            />
          );
        })}
        <Button
          kind="quiet"
          icon={FlipHorizontal2}
          label="Mirror (M)"
          pressed={brush.mirrored}
          onClick={() => onChange({ mirrored: !brush.mirrored })}
        />
        <select
          aria-label="Brush width"
          value={brush.width}
          disabled={brush.shape === 'box' || brush.shape === 'fill'}
          onChange={({ currentTarget }) => onChange({ width: Number(currentTarget.value) })}
        >
          {WIDTHS.map((width) => (
            <option key={width} value={width}>
              {width} wide
            </option>
          ))}
        </select>
      </fieldset>
      <fieldset class="rungs" aria-label="Height to paint">
        {RUNGS.map((height, digit) => {
          const metres = formatHeight(metresOf(relief, height));
          return (
            <button
              key={height}
              type="button"
              aria-label={`${metres} m`}
              title={`${metres} m (${digit})`}
              aria-pressed={brush.tool === 'paint' && brush.height === height}
              style={{ background: tintOf(height), color: inkOn(height) }}
              onClick={() => onChange({ tool: 'paint', height })}
            >
              {metres}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}

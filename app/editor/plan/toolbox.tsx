import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Brush as BrushIcon,
  Eraser,
  FlipHorizontal2,
  Lamp,
  type LucideIcon,
  PaintBucket,
  Slash,
  Spline,
  Square,
  TriangleRight,
  Waves,
  Waypoints,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Level } from '../../../src/framsbots/internal.js';
import { isForTheGame } from '../../game/keys.js';
import { Button } from '../../ui/button.js';
import type { Brush, Shape, Tool } from '../paint.js';
import { metresOf, type Relief, RUNGS } from '../relief.js';
import { formatHeight, inkOn, tintOf } from './draw-plan.js';

/** What the user has chosen to draw with. */
export type Kit = Omit<Brush, 'tool' | 'soft'> & { tool: Tool | 'route' | 'lamp' };

interface Item {
  name: string;
  icon: LucideIcon;
  key: string;
}

const TOOLS: Record<Kit['tool'], Item> = {
  paint: { name: 'Paint', icon: BrushIcon, key: 'P' },
  raise: { name: 'Raise', icon: ArrowUpFromLine, key: 'U' },
  lower: { name: 'Lower', icon: ArrowDownToLine, key: 'D' },
  smooth: { name: 'Smooth', icon: Waves, key: 'S' },
  ramp: { name: 'Ramp', icon: TriangleRight, key: 'R' },
  erase: { name: 'Erase', icon: Eraser, key: 'C' },
  route: { name: 'Route', icon: Waypoints, key: 'W' },
  lamp: { name: 'Lamp', icon: Lamp, key: 'N' },
};
const SHAPES: Record<Shape, Item> = {
  brush: { name: 'Freehand', icon: Spline, key: 'H' },
  line: { name: 'Line', icon: Slash, key: 'L' },
  box: { name: 'Rectangle', icon: Square, key: 'B' },
  fill: { name: 'Fill', icon: PaintBucket, key: 'F' },
};
const WIDTHS = [1, 3, 5, 9, 15];

/** The tool, or what stands in for it in this level: blocks have ramps, hills are smoothed, and hunts have routes and lamps. */
export function toolFor(tool: Kit['tool'], { terrain, mode }: Pick<Level, 'terrain' | 'mode'>): Kit['tool'] {
  if (tool === 'route' || tool === 'lamp') return mode === 'hunt' ? tool : 'paint';
  if (tool !== 'ramp' && tool !== 'smooth') return tool;
  return terrain === 'heights' ? 'smooth' : 'ramp';
}

function changeFor(key: string, kit: Kit): Partial<Kit> | undefined {
  const keyed = <Name extends string>(items: Record<Name, Item>): Name | undefined =>
    (Object.keys(items) as Name[]).find((name) => items[name].key === key);
  const [tool, shape] = [keyed(TOOLS), keyed(SHAPES)];
  if (tool) return { tool };
  if (shape) return { shape };
  if (/^\d$/.test(key)) return { tool: 'paint', height: RUNGS[Number(key)] };
  if (key === 'M') return { mirrored: !kit.mirrored };
  const width = '[]'.includes(key) && WIDTHS[WIDTHS.indexOf(kit.width) + (key === '[' ? -1 : 1)];
  return width ? { width } : undefined;
}

interface ToolboxProps {
  kit: Kit;
  level: Pick<Level, 'terrain' | 'mode'>;
  relief: Relief;
  /** The settings of the route tool or the lamp tool. */
  children: ComponentChildren;
  onChange(change: Partial<Kit>): void;
}

function BrushSettings({ kit, relief, onChange }: Pick<ToolboxProps, 'kit' | 'relief' | 'onChange'>): JSX.Element {
  return (
    <>
      <fieldset class="shapes" aria-label="Shape">
        {(Object.keys(SHAPES) as Shape[]).map((shape) => {
          const { name, icon, key } = SHAPES[shape];
          return (
            <Button
              key={shape}
              kind="quiet"
              icon={icon}
              label={`${name} (${key})`}
              pressed={kit.shape === shape}
              onClick={() => onChange({ shape })}
            />
          );
        })}
        <Button
          kind="quiet"
          icon={FlipHorizontal2}
          label="Mirror (M)"
          pressed={kit.mirrored}
          onClick={() => onChange({ mirrored: !kit.mirrored })}
        />
        <select
          aria-label="Brush width"
          value={kit.width}
          disabled={kit.shape === 'box' || kit.shape === 'fill'}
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
              aria-pressed={kit.tool === 'paint' && kit.height === height}
              style={{ background: tintOf(height), color: inkOn(height) }}
              onClick={() => onChange({ tool: 'paint', height })}
            >
              {metres}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

export function Toolbox({ kit, level, relief, onChange, children }: ToolboxProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const change = isForTheGame(event) && changeFor(event.key.toUpperCase(), kit);
      if (change) onChange(change);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [kit]);

  const tools = (Object.keys(TOOLS) as Kit['tool'][]).filter((tool) => toolFor(tool, level) === tool);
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
              pressed={kit.tool === tool}
              onClick={() => onChange({ tool })}
            >
              {name}
            </Button>
          );
        })}
      </fieldset>
      {kit.tool === 'route' || kit.tool === 'lamp' ? (
        children
      ) : (
        <BrushSettings kit={kit} relief={relief} onChange={onChange} />
      )}
    </div>
  );
}

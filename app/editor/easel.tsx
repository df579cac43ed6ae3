import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../src/framsbots/level.js';
import { MIDDLE } from '../../src/framsbots/spots.js';
import { useValue, Value } from '../store/value.js';
import { toast } from '../ui/toasts.js';
import type { Desk } from './desk.js';
import { groundReliefOf, type LineUp } from './examine.js';
import { type Brush, type Place, painted } from './paint.js';
import { layoutOf } from './plan/layout.js';
import { Plan } from './plan/plan.js';
import { Toolbox, toolFor } from './plan/toolbox.js';
import { Preview } from './preview.js';
import { needsRounding, type Relief, writeRelief } from './relief.js';

/** It outlasts a test of the level. */
const chosenBrush = new Value<Brush>({
  tool: 'paint',
  shape: 'brush',
  width: 1,
  height: 3,
  mirrored: false,
  soft: false,
});

interface EaselProps {
  desk: Desk;
  lineUp: LineUp;
  /** Laid over the preview. */
  children: ComponentChildren;
}

/** The tools, the map and the preview. A stroke shows in both as it is drawn, and changes the level when it ends. */
export function Easel({ desk, lineUp, children }: EaselProps): JSX.Element {
  const { mode, size, edge, terrain, map } = useValue(desk.history).present;
  const chosen = useValue(chosenBrush);
  const [path, setPath] = useState<Place[]>();
  const [cursor, setCursor] = useState<Place>();
  const soft = terrain === 'heights';
  const brush = useMemo(() => ({ ...chosen, soft, tool: toolFor(chosen.tool, soft) }), [chosen, soft]);
  const relief = useMemo(() => groundReliefOf({ terrain, map }), [terrain, map]);
  const sketch = useMemo(() => path && painted(relief, brush, path), [relief, brush, path]);

  const fieldsFor = (drawn: Relief): Pick<Level, 'terrain' | 'map'> => ({
    terrain: soft ? 'heights' : 'blocks',
    map: writeRelief(drawn),
  });
  const landscape = useMemo(
    () => ({ mode, size, edge, terrain, map, ...(sketch && fieldsFor(sketch)) }),
    [mode, size, edge, terrain, map, sketch],
  );
  const { cell, spotOf, placeOf } = useMemo(() => layoutOf({ size, terrain }, relief), [size, terrain, relief]);
  const starts = useMemo(() => [MIDDLE, ...lineUp.slice(1).map(({ spot }) => spot)].map(placeOf), [lineUp, placeOf]);
  const marker = useMemo(() => cursor && { ...spotOf(cursor), ...cell }, [cursor, spotOf]);

  const commit = (stroke: Place[]): void => {
    // Read afresh: the stroke before may have ended since this was rendered.
    const before = groundReliefOf(desk.level);
    const after = painted(before, brush, stroke);
    if (after.cells.every((each, at) => each === before.cells[at])) return;
    if (needsRounding(after)) toast('A map with ramps has only ten heights, so the others were rounded.');
    desk.edit(fieldsFor(after));
  };

  return (
    <>
      <section class="easel" aria-label="Painting">
        <Toolbox
          brush={brush}
          relief={relief}
          onChange={(change) => chosenBrush.set({ ...chosenBrush.get(), ...change })}
        />
        <Plan
          relief={sketch ?? relief}
          brush={brush}
          starts={starts}
          onCursor={setCursor}
          onSketch={setPath}
          onStroke={commit}
        />
      </section>
      <div class="preview">
        <Preview landscape={landscape} lineUp={lineUp} cursor={marker} />
        {children}
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEVEL_LIMITS, readMap, TERRAINS } from '../../../src/framsbots/internal.js';
import { Button } from '../../ui/button.js';
import { VERBATIM } from '../../ui/fields.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { messageOf, toast, toastError } from '../../ui/toasts.js';
import { groundReliefOf, hidesMap, reliefIn } from '../examine.js';
import { layoutOf } from '../plan/layout.js';
import { blankRelief, type Relief, writeRelief } from '../relief.js';
import { type FieldsProps, WordField } from './basic-fields.js';
import { NumberField } from './number-field.js';

/** m */
const STEPS = { least: 0.01, most: 100 };

/** The map string itself. The level takes it whenever it is valid. */
function MapText({ level: { map = '' }, edit }: FieldsProps): JSX.Element {
  const [faulty, setFaulty] = useState<{ text: string; message: string; over: string }>();
  const fault = faulty?.over === map ? faulty : undefined;
  const take = (text: string): void => {
    try {
      readMap(text);
      setFaulty(undefined);
      edit({ map: text }, 'map');
    } catch (error) {
      setFaulty({ text, message: messageOf(error), over: map });
    }
  };
  return (
    <details>
      <summary>The map as text</summary>
      <textarea
        aria-label="Map text"
        aria-invalid={fault !== undefined}
        rows={9}
        wrap="off"
        {...VERBATIM}
        maxLength={LEVEL_LIMITS.mapCharacters}
        value={fault?.text ?? map}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      {fault && <Message tone="error">Not taken yet: {fault.message}</Message>}
    </details>
  );
}

interface LandFieldsProps extends FieldsProps {
  /** See `Desk.regrid`. */
  regrid(columns: number, rows: number): boolean;
}

export function LandFields({ level, edit, regrid }: LandFieldsProps): JSX.Element {
  const { terrain, map } = level;
  const relief = useMemo(() => groundReliefOf({ terrain, map }), [terrain, map]);
  const { columns, rows, step } = relief;
  const { width, depth } = layoutOf(level, relief).cell;
  const reshape = (next: Relief, gesture?: string): void => {
    try {
      const map = writeRelief(next);
      readMap(map);
      edit({ map }, gesture);
    } catch (error) {
      toastError(error);
    }
  };
  const setGrid = (columns: number, rows: number): void => {
    if (regrid(columns, rows)) toast('This grid is too coarse for one of the ramps. A finer one brings it back.');
  };
  const flatHelp = hidesMap(level) ? 'The map is kept, and painting brings it back.' : 'Painting gives it a map.';
  const side = { least: 1, most: LEVEL_LIMITS.mapSide, whole: true, patient: true };
  return (
    <Section title="Land">
      <WordField
        label="Terrain"
        value={terrain}
        words={TERRAINS}
        help={terrain === 'flat' ? flatHelp : `Cells are ${width.toFixed(1)} by ${depth.toFixed(1)} m.`}
        onChange={(terrain) => edit({ terrain, map: terrain === 'flat' || reliefIn(map) ? map : writeRelief(relief) })}
      />
      {terrain !== 'flat' && (
        <>
          <div class="triple">
            <NumberField label="Columns" value={columns} {...side} onChange={(to) => setGrid(to, rows)} />
            <NumberField label="Rows" value={rows} {...side} onChange={(to) => setGrid(columns, to)} />
            <NumberField
              label="Step"
              unit="m"
              value={step}
              {...STEPS}
              onChange={(step) => reshape({ ...relief, step }, 'step')}
            />
          </div>
          <div class="row">
            <Button onClick={() => reshape({ ...blankRelief(columns, rows), step })}>Clear the map</Button>
          </div>
          <MapText level={level} edit={edit} />
        </>
      )}
    </Section>
  );
}

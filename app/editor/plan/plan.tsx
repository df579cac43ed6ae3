import { clamp } from '@packhunt/core/math';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Brush, coverOf, indexOf, type Place } from '../paint.js';
import type { Relief } from '../relief.js';
import { type Company, drawMarks } from './draw-marks.js';
import { describeCell, drawCells } from './draw-plan.js';

export interface PlanProps {
  /** With the stroke in progress. */
  relief: Relief;
  /** Absent while routes are drawn or lamps are set. */
  brush: Brush | undefined;
  company: Company;
  /** The cell under the pointer or the keyboard's cursor. */
  onCursor(place: Place | undefined): void;
  /** A stroke has grown, or with `undefined`, was called off. */
  onSketch(path: Place[] | undefined): void;
  onStroke(path: Place[]): void;
}

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_HELP = 'Arrows move, Space paints, Shift+arrows drag.';

const isSame = (a: Place | undefined, b: Place | undefined): boolean => a?.column === b?.column && a?.row === b?.row;

/** The map from above, to be painted by mouse, finger or keyboard. */
export function Plan({ relief, brush, company, onCursor, onSketch, onStroke }: PlanProps): JSX.Element {
  const { columns, rows } = relief;
  const board = useRef<HTMLDivElement>(null);
  const cellLayer = useRef<HTMLCanvasElement>(null);
  const markLayer = useRef<HTMLCanvasElement>(null);
  // Events come faster than renders, so these two are not state.
  const path = useRef<Place[] | undefined>(undefined);
  const latest = useRef<Place>({ column: columns >> 1, row: rows >> 1 });
  const [shown, setShown] = useState<{ place: Place; by: 'keys' | 'pointer' }>();
  const [side, setSide] = useState(0);

  const within = ({ column, row }: Place): Place => ({
    column: clamp(column, 0, columns - 1),
    row: clamp(row, 0, rows - 1),
  });
  const cursor = shown && within(shown.place);

  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) => setSide(contentRect.width));
    resizing.observe(board.current as HTMLElement);
    return () => resizing.disconnect();
  }, []);
  useLayoutEffect(() => {
    const pen = cellLayer.current?.getContext('2d');
    if (pen && side > 0) drawCells(pen, relief, side);
  }, [relief, side]);
  useLayoutEffect(() => {
    const pen = markLayer.current?.getContext('2d');
    const covered = cursor && brush && !path.current ? coverOf(relief, brush, [cursor]).keys() : [];
    if (pen && side > 0) drawMarks(pen, relief, side, { ...company, cursor, covered });
  }, [relief, side, brush, company, shown]);

  const moveTo = (wanted: Place, by: 'keys' | 'pointer'): void => {
    const place = within(wanted);
    latest.current = place;
    if (!isSame(place, cursor) || by !== shown?.by) {
      setShown({ place, by });
      onCursor(place);
    }
    if (!path.current || isSame(place, path.current.at(-1))) return;
    path.current = [...path.current, place];
    onSketch(path.current);
  };
  const begin = (): void => {
    path.current ??= [within(latest.current)];
    onSketch(path.current);
  };
  const cancel = (): void => {
    path.current = undefined;
    onSketch(undefined);
  };
  const finish = (): void => {
    if (path.current) onStroke(path.current.map(within));
    cancel();
  };
  const leave = (): void => {
    setShown(undefined);
    onCursor(undefined);
  };

  const follow = ({ clientX, clientY, isPrimary }: PointerEvent): void => {
    const { left, top, width, height } = (markLayer.current as HTMLElement).getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * (columns + 2)) - 1;
    if (isPrimary) moveTo({ column, row: Math.floor(((clientY - top) / height) * (rows + 2)) - 1 }, 'pointer');
  };
  const onPointerDown = (event: PointerEvent): void => {
    // A second finger or button calls the stroke off.
    cancel();
    if (event.button !== 0 || !event.isPrimary) return;
    board.current?.setPointerCapture(event.pointerId);
    follow(event);
    begin();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      if (event.shiftKey) begin();
      const { column, row } = within(latest.current);
      moveTo({ column: column + arrow[0], row: row + arrow[1] }, 'keys');
    } else if (event.key === ' ' || event.key === 'Enter') {
      moveTo(latest.current, 'keys');
      begin();
    } else if (event.key === 'Escape') cancel();
    else return;
    event.preventDefault();
  };

  const reading =
    cursor &&
    `Column ${cursor.column + 1}, row ${cursor.row + 1}: ${describeCell(relief, relief.cells[indexOf(relief, cursor)])}`;
  return (
    <>
      <div class="plan-frame">
        <div
          ref={board}
          class="plan"
          role="application"
          aria-label="Map"
          aria-description={KEY_HELP}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted by keyboard too
          tabIndex={0}
          onPointerDown={onPointerDown}
          onPointerMove={follow}
          onPointerUp={finish}
          onPointerCancel={cancel}
          onPointerLeave={leave}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => ['Shift', ' ', 'Enter'].includes(key) && finish()}
          onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && moveTo(latest.current, 'keys')}
          onBlur={() => {
            finish();
            leave();
          }}
        >
          <canvas ref={cellLayer} />
          <canvas ref={markLayer} />
        </div>
      </div>
      <p class="plan-reading muted">
        <span aria-live={shown?.by === 'keys' ? 'polite' : 'off'}>{reading}</span>
        <span>{shown?.by === 'keys' ? KEY_HELP : !shown && '● You   ◆ Enemies (seed 1)'}</span>
      </p>
    </>
  );
}

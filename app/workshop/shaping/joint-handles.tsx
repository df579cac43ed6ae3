import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Ray, Vector3 } from 'three';
import { type Design, type Edit, neighboursIn } from '../../../src/creatures/internal.js';
import type { Stage } from '../../stage/stage.js';
import { useValue } from '../../store/value.js';
import { dragTarget, worldPlaceOf } from './drag.js';
import { editFor, footingOf, jointFor, KEY_HELP } from './keys.js';
import type { Shaper } from './shaper.js';

/** A press that moves less than this is a click, px. */
const SLACK = 8;
/** About how thick a stick is drawn, as a radius, m. */
const FLESH = 0.4;
/** Finding the covered joints takes the square of their number, so a larger body has none dimmed. */
const MOST_DIMMED = 100;
const FOOTING_WORDS = { grip: ', grips', slide: ', slides' };

interface Drag {
  part: number;
  start: PointerEvent;
  /** What letting go would do. */
  edit?: Edit;
}

/** Whether some other stick of the body lies between the eye and a part. */
function isCovered({ joints }: Design, places: Vector3[], part: number, eye: Vector3): boolean {
  const ray = new Ray(eye, places[part].clone().sub(eye).normalize());
  const nearest = new Vector3();
  return joints.some(
    ({ from, to }) =>
      from !== part &&
      to !== part &&
      ray.distanceSqToSegment(places[from], places[to], nearest) < FLESH * FLESH &&
      eye.distanceTo(nearest) + 2 * FLESH < eye.distanceTo(places[part]),
  );
}

function placeHandles(stage: Stage, design: Design, handles: HTMLElement[]): void {
  const eye = stage.camera.position;
  const places = design.parts.map((_, part) => worldPlaceOf(design, part));
  handles.slice(0, places.length).forEach((handle, part) => {
    const { x, y } = stage.viewPointOf(places[part]);
    handle.style.translate = `${x}px ${y}px`;
    // Where two overlap, the nearer takes the pointer.
    handle.style.zIndex = String(-Math.round(100 * places[part].distanceTo(eye)));
    handle.toggleAttribute('data-covered', places.length <= MOST_DIMMED && isCovered(design, places, part, eye));
  });
}

/** A button over each joint, to choose, drag and edit it by mouse, finger or keyboard. */
export function JointHandles({ stage, shaper, design }: { stage: Stage; shaper: Shaper; design: Design }): JSX.Element {
  const layer = useRef<HTMLFieldSetElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const hadFocus = useRef(false);
  const chosen = useValue(shaper.chosen);
  const handles = (): HTMLElement[] => [...(layer.current?.querySelectorAll('button') ?? [])];
  const place = (): undefined => void placeHandles(stage, shaper.preview.get() ?? design, handles());

  useLayoutEffect(() => {
    place();
    return stage.onFrame(place);
  }, [design]);
  // The focus follows the choice, also when the button that had it was removed with its joint.
  hadFocus.current = layer.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hadFocus.current) (handles()[chosen ?? 0] ?? handles()[0]).focus({ preventScroll: true });
  }, [chosen, design]);

  const callOff = (): void => {
    drag.current = undefined;
    shaper.sketch(undefined);
  };
  useLayoutEffect(() => {
    // A second finger or button calls a drag off, wherever it lands.
    addEventListener('pointerdown', callOff, { capture: true });
    return () => {
      removeEventListener('pointerdown', callOff, { capture: true });
      callOff();
    };
  }, []);

  const onPointerDown = (event: PointerEvent, part: number): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.current = { part, start: event };
    shaper.chosen.set(part);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (drag.current?.start.pointerId !== event.pointerId) return;
    const { part, start, edit } = drag.current;
    if (!edit && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLACK) return;
    const to = dragTarget(stage, design, part, event);
    if (to) drag.current.edit = { kind: shaper.tool.get(), part, to };
    shaper.sketch(drag.current.edit);
  };
  const onPointerUp = (): void => {
    const edit = drag.current?.edit;
    callOff();
    if (edit) shaper.apply(edit);
  };
  const onKeyDown = (event: KeyboardEvent, focused: number): void => {
    // The chosen joint and the design run ahead of the last render when keys come quickly.
    const [latest, wanted] = [shaper.design.get() ?? design, shaper.chosen.get() ?? focused];
    const part = wanted < latest.parts.length ? wanted : 0;
    if (drag.current) callOff();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const edit = editFor(stage, latest, part, event);
    const next = jointFor(stage, latest, part, event.key);
    if (edit) shaper.apply(edit, edit.kind === 'move' || edit.kind === 'lengthen' ? `${edit.kind} ${part}` : undefined);
    else if (next !== undefined) shaper.chosen.set(next);
    else return;
    event.preventDefault();
  };

  const neighbours = neighboursIn(design);
  const tabStop = chosen !== undefined && chosen < design.parts.length ? chosen : 0;
  return (
    <fieldset ref={layer} class="joint-handles" aria-label="Joints" aria-description={KEY_HELP}>
      {design.parts.map(({ friction }, part) => {
        const footing = footingOf(friction);
        const kind = neighbours[part].length === 1 ? ', an end' : '';
        return (
          <button
            key={part}
            type="button"
            class={footing}
            aria-label={`Joint ${part}${kind}${footing ? FOOTING_WORDS[footing] : ''}`}
            aria-pressed={part === chosen}
            tabIndex={part === tabStop ? 0 : -1}
            onFocus={() => shaper.chosen.set(part)}
            onPointerDown={(event) => onPointerDown(event, part)}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onPointerCancel={callOff}
            onKeyDown={(event) => onKeyDown(event, part)}
          />
        );
      })}
    </fieldset>
  );
}

import { Plane, Vector3 } from 'three';
import type { LabView } from './view/lab-view.js';

/** Has a piece follow the pointer that went down in `event`, until that is lifted. */
export function startDrag({ stage, lab }: LabView, name: string, event: PointerEvent): void {
  const { x, z, lift, height } = lab.pieceNamed(name);
  const level = new Plane(new Vector3(0, -1, 0), lift + height);
  const pointAt = (pointer: PointerEvent): Vector3 | null => stage.rayAt(pointer).intersectPlane(level, new Vector3());
  const grabbed = pointAt(event);
  const handle = event.currentTarget as HTMLElement;
  lab.select(name);
  if (!grabbed || event.button !== 0) return;

  const dragging = new AbortController();
  const follow = (move: PointerEvent): void => {
    const point = move.pointerId === event.pointerId && pointAt(move);
    if (point) lab.change(name, { x: x + point.x - grabbed.x, z: z + point.z - grabbed.z });
  };
  handle.setPointerCapture(event.pointerId);
  handle.addEventListener('pointermove', follow, dragging);
  handle.addEventListener('lostpointercapture', () => dragging.abort(), dragging);
}

/** Lets pieces be dragged by their bodies, until `signal` aborts. A press anywhere else is left to the camera. */
export function listenToDrags(view: LabView, signal: AbortSignal): void {
  const { element } = view.stage;
  const grab = (event: PointerEvent): void => {
    const name = !event.shiftKey && event.button === 0 && view.pieceAt(event);
    if (!name) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    element.parentElement?.querySelector<HTMLElement>(`[data-piece="${name}"]`)?.focus({ preventScroll: true });
    startDrag(view, name, event);
  };
  const hover = (event: PointerEvent): void => {
    if (event.buttons === 0) element.style.cursor = view.pieceAt(event) ? 'grab' : '';
  };
  element.addEventListener('pointerdown', grab, { signal, capture: true });
  element.addEventListener('pointermove', hover, { signal });
}

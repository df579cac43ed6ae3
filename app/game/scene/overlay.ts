import type { Vector } from '@packhunt/core/math';
import { Vector3 } from 'three';
import type { Stage } from '../../stage/stage.js';
import { type Box, boxAround, ClearView, type Point } from './clear-view.js';

export const INK = '#2b2144';
export const PAPER = '#fff9ec';

export interface ScreenPoint {
  x: number;
  y: number;
  /** CSS pixels to a metre at that depth. */
  scale: number;
  /** Of the camera. */
  isAhead: boolean;
  isInView: boolean;
}

const VIGNETTE = 'radial-gradient(closest-corner, transparent 55%, rgb(20 50 90 / 0.26))';

const fontOf = (size: number): string => `650 ${size}px "Fredoka Variable", sans-serif`;

const view = new Vector3();

/** A flat canvas over the stage, for what must stay sharp and never be hidden: bars, arrows and words. */
export class Overlay {
  readonly pen: CanvasRenderingContext2D;
  width = 0;
  height = 0;
  /** As of the last `clear`. */
  clearView = new ClearView(0, 0, []);
  private readonly canvas = document.createElement('canvas');
  /** Since the last `clear`: what captions must keep off, and the captions that wait to be written. */
  private taken: Box[] = [];
  private captions: { text: string; at: Point; size: number }[] = [];

  private readonly hudWatcher = new MutationObserver(() => this.stage.invalidate());

  constructor(private readonly stage: Stage) {
    this.pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    this.canvas.style.background = VIGNETTE;
    stage.element.append(this.canvas);
    // A waiting game draws no frames, but its arrows must follow the cards that come and go.
    this.hudWatcher.observe(stage.element.parentElement ?? stage.element, { childList: true, subtree: true });
  }

  clear(): void {
    const { canvas, pen } = this;
    const ratio = Math.min(2, devicePixelRatio);
    this.width = this.stage.element.clientWidth;
    this.height = this.stage.element.clientHeight;
    this.clearView = new ClearView(this.width, this.height, this.boxesOf('.hides-view'));
    this.taken = [];
    this.captions = [];
    const [width, height] = [Math.round(ratio * this.width), Math.round(ratio * this.height)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    Object.assign(pen, { lineJoin: 'round', textAlign: 'center', textBaseline: 'middle', strokeStyle: INK });
  }

  /** Where a place is shown, `lift` metres up the picture. What is behind the camera comes out far off. */
  project(place: Vector, lift = 0): ScreenPoint {
    const { camera } = this.stage;
    view.copy(place).applyMatrix4(camera.matrixWorldInverse).y += lift;
    const scale = (camera.projectionMatrix.elements[5] * this.height) / 2 / Math.max(0.01, -view.z);
    const x = this.width / 2 + view.x * scale;
    const y = this.height / 2 - view.y * scale;
    const isAhead = view.z < -camera.near;
    return { x, y, scale, isAhead, isInView: isAhead && x > 0 && x < this.width && y > 0 && y < this.height };
  }

  /** Whether a place is in the picture, and not under the HUD. */
  shows(place: Vector): boolean {
    const point = this.project(place);
    return point.isAhead && this.clearView.shows(point);
  }

  /** Outlined, so that it reads on any ground. */
  write(text: string, x: number, y: number, size: number, color = PAPER): void {
    const { pen } = this;
    pen.font = fontOf(size);
    pen.lineWidth = size / 4;
    pen.strokeText(text, x, y);
    pen.fillStyle = color;
    pen.fillText(text, x, y);
  }

  /** Keeps this frame's captions off a box. */
  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** Words that must be read. They wait for `writeCaptions`, when it is known what is in their way. */
  caption(text: string, at: Point, size: number): void {
    this.captions.push({ text, at, size });
  }

  writeCaptions(): void {
    for (const { text, at, size } of this.captions) {
      this.pen.font = fontOf(size);
      const half = this.pen.measureText(text).width / 2 + 2;
      const boxAt = (y: number): Box => boxAround({ x: at.x, y }, half, size / 2 + 2);
      const y = at.y + this.clearView.shiftToFree(boxAt(at.y), this.taken);
      this.reserve(boxAt(y));
      this.write(text, at.x, y, size);
    }
  }

  /** Fills and outlines the path that `trace` makes. */
  shape(color: string, trace: (pen: CanvasRenderingContext2D) => void, outline = 2): void {
    const { pen } = this;
    pen.beginPath();
    trace(pen);
    pen.fillStyle = color;
    pen.fill();
    pen.lineWidth = outline;
    if (outline > 0) pen.stroke();
  }

  dispose(): void {
    this.hudWatcher.disconnect();
    this.canvas.remove();
  }

  /** Of some of the elements that are laid over the stage. Whatever hides it has the class `hides-view`. */
  boxesOf(selector: string): Box[] {
    const { element } = this.stage;
    const origin = element.getBoundingClientRect();
    return Array.from(element.parentElement?.querySelectorAll(selector) ?? [], (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return { left: left - origin.x, top: top - origin.y, right: right - origin.x, bottom: bottom - origin.y };
    });
  }
}

import type { Vector } from '@packhunt/core/math';
import {
  Color,
  MOUSE,
  type Object3D,
  PerspectiveCamera,
  type Ray,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { settings } from '../store/settings.js';
import { Value } from '../store/value.js';
import { Daylight } from './daylight.js';
import { disposeTree } from './dispose.js';
import { PALETTE } from './palette.js';
import { type HeightAt, pickGround } from './pick.js';
import { FrameJudge, isSoftwareRendered, MODEST_RANK, QUALITIES } from './quality.js';

/** Runs before a frame is drawn, with the seconds since the last. It returns true to have another frame. */
export type Animator = (seconds: number) => boolean | undefined;

export type PagePoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Animators never see a longer frame than this, s. */
const LONGEST_FRAME = 0.25;
/** Across the narrower side of the view, degrees. */
const FIELD_OF_VIEW = 38;

/** Found once, and lowered for every later stage when one proves slow. */
let device: { software: boolean; rank: number } | undefined;

/** A lit three.js scene with an orbiting camera. It draws only when asked to, by `invalidate` or by an animator. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.5, 4000);
  readonly daylight = new Daylight();
  /** Shift+drag, a middle drag or a finger turns; the wheel or a pinch zooms. A plain click is left free. */
  readonly orbit: OrbitControls;
  /** Whether the browser has taken the graphics away. */
  readonly lost = new Value(false);
  /** It is replaced by `restart`. */
  renderer: WebGLRenderer;
  /** Of the picture, in CSS pixels. */
  size = { width: 1, height: 1 };
  private readonly device: NonNullable<typeof device>;
  private readonly animators = new Set<Animator>();
  private readonly judge = new FrameJudge();
  private readonly resizing = new ResizeObserver(() => this.fit());
  private readonly stopWatching: () => void;
  private readonly retired: Object3D[] = [];
  private appliedRank = -1;
  private request = 0;
  /** When the last frame was drawn, if it asked for this one. */
  private lastTime: number | undefined;
  private disposed = false;

  /** Fills `element`, which also takes the pointer events. Throws if there is no WebGL. */
  constructor(readonly element: HTMLElement) {
    if (!device) {
      const software = isSoftwareRendered();
      device = { software, rank: software ? MODEST_RANK : 0 };
    }
    this.device = device;
    this.renderer = this.makeRenderer();
    this.scene.background = new Color(PALETTE.sky);
    this.scene.add(this.daylight);
    this.orbit = new OrbitControls(this.camera, element);
    // With panning off, the left button turns only while Shift is held.
    this.orbit.mouseButtons = { LEFT: MOUSE.PAN, MIDDLE: MOUSE.ROTATE, RIGHT: null };
    Object.assign(this.orbit, { enablePan: false, minDistance: 3, maxDistance: 400, maxPolarAngle: 1.45 });
    this.orbit.addEventListener('change', () => this.invalidate());
    this.look({ target: { x: 0, y: 0, z: 0 }, distance: 40, pitch: 45, yaw: 0 });
    this.resizing.observe(element);
    this.stopWatching = settings.watch(() => this.fit());
    this.fit();
  }

  /** Whether it is saving work, in which case a scene should use fewer triangles. */
  get isModest(): boolean {
    return this.appliedRank >= MODEST_RANK;
  }

  /** Asks for a frame. */
  invalidate(): void {
    if (!this.disposed) this.request ||= requestAnimationFrame((time) => this.draw(time));
  }

  /** Returns a function that removes the animator. */
  onFrame(animator: Animator): () => void {
    this.animators.add(animator);
    this.invalidate();
    return () => this.animators.delete(animator);
  }

  /** Takes a tree out of the scene, and frees it after the next frame, so that its successor can reuse its shaders. */
  retire(root: Object3D): void {
    this.retired.push(root.removeFromParent());
    this.invalidate();
  }

  /** Moves the camera; what is left out stays. Degrees: `pitch` is above the horizon, and `yaw` 0 looks along -z. */
  look(view: { target?: Vector; distance?: number; pitch?: number; yaw?: number }): void {
    const { orbit, camera } = this;
    const distance = view.distance ?? orbit.getDistance();
    const polar = view.pitch === undefined ? orbit.getPolarAngle() : ((90 - view.pitch) * Math.PI) / 180;
    const azimuth = view.yaw === undefined ? orbit.getAzimuthalAngle() : (view.yaw * Math.PI) / 180;
    if (view.target) orbit.target.copy(view.target);
    camera.position.setFromSphericalCoords(distance, polar, azimuth).add(orbit.target);
    orbit.update();
    camera.updateMatrixWorld();
  }

  rayAt({ clientX, clientY }: PagePoint): Ray {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const caster = new Raycaster();
    const point = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    this.camera.updateMatrixWorld();
    caster.setFromCamera(point, this.camera);
    return caster.ray;
  }

  /** The ground under the pointer, unless that is on the sky. */
  groundAt(pointer: PagePoint, heightAt: HeightAt = () => 0): Vector3 | undefined {
    return pickGround(this.rayAt(pointer), heightAt);
  }

  /** Where a place in the world is shown, px from the top left of the picture. It reads no layout, so forces no reflow. */
  viewPointOf(place: Vector): { x: number; y: number } {
    const { x, y } = new Vector3().copy(place).project(this.camera);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  /** Where on the page a place in the world is shown. */
  pagePointOf(place: Vector): PagePoint {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y } = this.viewPointOf(place);
    return { clientX: left + x, clientY: top + y };
  }

  /** Draws the same scene on a new canvas, for when a lost context does not come back. */
  restart(): void {
    const old = this.renderer;
    this.renderer = this.makeRenderer();
    release(old);
    this.appliedRank = -1;
    this.lost.set(false);
    this.fit();
  }

  dispose(): void {
    this.disposed = true;
    cancelAnimationFrame(this.request);
    this.resizing.disconnect();
    this.stopWatching();
    this.orbit.dispose();
    [this.scene, ...this.retired].forEach(disposeTree);
    release(this.renderer);
  }

  private makeRenderer(): WebGLRenderer {
    const renderer = new WebGLRenderer({ antialias: !this.device.software || settings.get().graphics === 'high' });
    const canvas = renderer.domElement;
    renderer.shadowMap.enabled = true;
    canvas.addEventListener('webglcontextlost', () => canvas.isConnected && this.lost.set(true));
    canvas.addEventListener('webglcontextrestored', () => {
      this.lost.set(false);
      this.invalidate();
    });
    this.element.prepend(canvas);
    return renderer;
  }

  /** Follows the element's size and the quality. */
  private fit(): void {
    const { renderer, camera } = this;
    const width = Math.max(1, this.element.clientWidth);
    const height = Math.max(1, this.element.clientHeight);
    this.size = { width, height };
    const rank = { auto: this.device.rank, high: 0, low: MODEST_RANK }[settings.get().graphics];
    if (rank !== this.appliedRank) this.daylight.setShadowSize(QUALITIES[rank].shadowSize);
    this.appliedRank = rank;
    renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, QUALITIES[rank].pixelRatio));
    camera.aspect = width / height;
    const halfHeight = Math.tan((FIELD_OF_VIEW * Math.PI) / 360) / Math.min(1, Math.max(0.6, camera.aspect));
    camera.fov = (Math.atan(halfHeight) * 360) / Math.PI;
    camera.updateProjectionMatrix();
    this.invalidate();
  }

  private draw(time: number): void {
    const seconds = this.lastTime === undefined ? 1 / 60 : (time - this.lastTime) / 1000;
    const canLower = settings.get().graphics === 'auto' && this.device.rank < QUALITIES.length - 1;
    if (canLower && this.lastTime !== undefined && this.judge.isStruggling(seconds)) {
      this.device.rank++;
      this.fit();
    }
    let again = false;
    try {
      for (const animator of this.animators) again = animator(Math.min(seconds, LONGEST_FRAME)) === true || again;
    } finally {
      // Until here, a change made by an animator asks for no further frame: it is part of this one.
      this.request = 0;
    }
    if (this.disposed) return;
    this.daylight.aim(this.orbit.target, 1.05 * this.orbit.getDistance());
    this.renderer.render(this.scene, this.camera);
    this.retired.splice(0).forEach(disposeTree);
    this.lastTime = again ? time : undefined;
    if (again) this.invalidate();
  }
}

/** Browsers allow few contexts at once, so this does not wait for the garbage collector. */
function release(renderer: WebGLRenderer): void {
  renderer.domElement.remove();
  renderer.dispose();
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}

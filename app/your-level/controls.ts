import { MOUSE, TOUCH, Vector3 } from 'three';
import { isForTheGame, releaseFocusAfterClicks, watchKeys } from '../game/keys.js';
import type { PagePoint, Stage } from '../stage/stage.js';

const KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  run: ['ShiftLeft', 'ShiftRight'],
};
const FIRE_KEY = 'Space';
const BUTTONS = { left: 1, right: 2 };

/** A press that lasts longer than this is a hold, and not a tap, ms. */
const TAP_MS = 300;

export interface Commands {
  /** By a key's `code`. */
  keys: Record<string, () => void>;
  /** The player has set off, by a key or a press. */
  wake(): void;
  walkTo(pointer: PagePoint): void;
  halt(): void;
  /** Only a player with a gun has this. */
  isOnFoe?(pointer: PagePoint): boolean;
}

/** Where a shot is to go: to a point of the page, or to whoever is easiest to hit. */
export type Aim = PagePoint | 'nearest';

interface Press extends PagePoint {
  since: number;
  fires: boolean;
}

/**
 * Keys steer. A click or tap sends the thief to a spot, and while it is held the thief follows it. With a gun, the
 * left button and a finger on a foe fire, and the right button walks.
 */
export class Controls {
  /** Where the mouse is, while it is over the picture. */
  mouse: PagePoint | undefined;
  private readonly keys: ReadonlySet<string>;
  /** By the mouse's button, or by 0 for the finger. */
  private readonly presses = new Map<number, Press>();
  private isTriggerHeld = false;
  /** A press can be over before the game takes its next step. */
  private unfired: Aim | undefined;

  /** It listens until `signal` aborts. */
  constructor(
    private readonly stage: Stage,
    private readonly commands: Commands,
    signal: AbortSignal,
  ) {
    const isArmed = !!commands.isOnFoe;
    let wasFiring = false;
    const onHeldKeys = (): void => {
      if (this.keys.has(FIRE_KEY) && !wasFiring) this.fire('nearest');
      wasFiring = this.keys.has(FIRE_KEY);
      if (this.way) commands.wake();
    };
    this.keys = watchKeys([...Object.values(KEYS).flat(), ...(isArmed ? [FIRE_KEY] : [])], onHeldKeys, signal);
    releaseFocusAfterClicks(signal);
    const onKey = (event: KeyboardEvent): void => {
      const pressesAControl = event.code === 'Space' && (event.target as Element).closest?.('button, summary');
      if (!Object.hasOwn(commands.keys, event.code) || !isForTheGame(event) || pressesAControl) return;
      event.preventDefault();
      if (!event.repeat) commands.keys[event.code]();
    };
    addEventListener('keydown', onKey, { signal });

    // One finger is the thief's, and two are the camera's. Shift and a drag would turn it under someone who runs and fires.
    stage.orbit.touches = { ONE: null, TWO: TOUCH.DOLLY_ROTATE };
    stage.orbit.mouseButtons.LEFT = isArmed ? null : MOUSE.PAN;
    const fingers = new Set<number>();
    const track = (event: PointerEvent): void => {
      // A field of the panel would otherwise keep the keys.
      if (event.type === 'pointerdown') (document.activeElement as HTMLElement | null)?.blur();
      if (event.pointerType === 'mouse') this.trackMouse(event, isArmed);
      else this.trackFinger(event, fingers);
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
      stage.element.addEventListener(type, track, { signal });
    }
  }

  /** Where a button or a finger that walks is being held down. */
  get heldAt(): PagePoint | undefined {
    return [...this.presses.values()].find(({ fires, since }) => !fires && performance.now() - since > TAP_MS);
  }

  /** The way that the keys point, as the camera sees it. */
  get way(): Vector3 | undefined {
    const x = Number(this.isDown('right')) - Number(this.isDown('left'));
    const z = Number(this.isDown('down')) - Number(this.isDown('up'));
    if (x === 0 && z === 0) return undefined;
    return new Vector3(x, 0, z).normalize().applyAxisAngle(this.stage.camera.up, this.stage.orbit.getAzimuthalAngle());
  }

  get isRunning(): boolean {
    return this.isDown('run');
  }

  /** Where to fire in the next step, if anywhere. */
  takeAim(): Aim | undefined {
    const { unfired } = this;
    this.unfired = undefined;
    const held = [...this.presses.values()].find(({ fires }) => fires);
    return held ?? (this.isTriggerHeld || this.keys.has(FIRE_KEY) ? 'nearest' : unfired);
  }

  /** The Fire button. */
  holdTrigger(isHeld: boolean): void {
    this.isTriggerHeld = isHeld;
    if (isHeld) this.fire('nearest');
  }

  private fire(aim: Aim): void {
    this.unfired = aim;
    this.commands.wake();
  }

  private press(key: number, { clientX, clientY }: PagePoint, fires: boolean): void {
    const press = { clientX, clientY, since: performance.now(), fires };
    this.presses.set(key, press);
    if (fires) this.unfired = press;
    else this.commands.walkTo(press);
    this.commands.wake();
  }

  /** A second button makes no `pointerdown`, only a move in which it is the one that changed. */
  private trackMouse({ type, button, buttons, shiftKey, clientX, clientY }: PointerEvent, isArmed: boolean): void {
    const point = { clientX, clientY };
    this.mouse = type === 'pointerleave' ? undefined : point;
    for (const [held, press] of this.presses) {
      if (this.mouse && buttons & held) Object.assign(press, point);
      else this.presses.delete(held);
    }
    if (button === 0 && buttons & BUTTONS.left && (isArmed || !shiftKey)) this.press(BUTTONS.left, point, isArmed);
    if (button === 2 && buttons & BUTTONS.right && isArmed) this.press(BUTTONS.right, point, false);
  }

  /** It counts only the fingers on the picture, since another may be holding the Fire button. */
  private trackFinger(event: PointerEvent, fingers: Set<number>): void {
    const { type, pointerId, clientX, clientY } = event;
    this.mouse = undefined;
    if (type === 'pointermove') {
      Object.assign(this.presses.get(0) ?? {}, { clientX, clientY });
      return;
    }
    this.presses.delete(0);
    if (type !== 'pointerdown') fingers.delete(pointerId);
    else if (fingers.add(pointerId).size > 1) this.commands.halt();
    else this.press(0, event, this.commands.isOnFoe?.(event) ?? false);
  }

  private isDown(action: keyof typeof KEYS): boolean {
    return KEYS[action].some((code) => this.keys.has(code));
  }
}

import type { Vector } from 'packhunt';
import { releaseFocusAfterClicks, watchKeys } from '../game/keys.js';
import type { PagePoint, Stage } from '../stage/stage.js';
import { HEIGHT, way } from './sim/ground.js';
import type { Orders } from './sim/player.js';

const KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  fire: ['Space'],
};

/** A tap holds the trigger for this long, which lets the turret come round, s. */
const TAP_SECONDS = 0.25;
const BUTTONS = { left: 1, right: 2 };

/** Turns keys, the mouse and fingers into orders. */
export class Controls {
  /** The way that the on-screen stick is pushed. */
  stick: Vector | undefined;
  private readonly keys: ReadonlySet<string>;
  /** Where the mouse is, or the finger that fires. Without it the turret picks its own mark. */
  private pointer: PagePoint | undefined;
  private buttons = 0;
  private isTriggerHeld = false;
  private tapLeft = 0;

  /** It listens until `signal` aborts. */
  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    const onKey = (): void => {
      if (this.isDown('fire') !== this.isTriggerHeld) this.holdTrigger(this.isDown('fire'));
    };
    this.keys = watchKeys(Object.values(KEYS).flat(), onKey, signal);
    releaseFocusAfterClicks(signal);
    const { element } = stage;
    const track = (event: PointerEvent): void => {
      if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
      if (event.buttons & ~this.buttons & BUTTONS.left) this.tapLeft = TAP_SECONDS;
      this.buttons = event.buttons;
      this.pointer = { clientX: event.clientX, clientY: event.clientY };
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      element.addEventListener(type, track, { signal });
    }
    element.addEventListener('pointercancel', () => this.release(), { signal });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  /** The space bar, or the Fire button: fires at a mark of the turret's own choice. */
  holdTrigger(isHeld: boolean): void {
    this.isTriggerHeld = isHeld;
    if (!isHeld) return;
    this.pointer = undefined;
    this.tapLeft = TAP_SECONDS;
  }

  /** Lets go of everything, as the ends of presses may be missed during a pause. */
  release(): void {
    this.stick = undefined;
    this.isTriggerHeld = false;
    this.buttons = this.tapLeft = 0;
  }

  /** The orders for the next `seconds`, to a tank at `position`. */
  read(position: Vector, seconds: number): Orders {
    const aim = this.pointer && this.stage.groundAt(this.pointer, () => HEIGHT);
    const x = Number(this.isDown('right')) - Number(this.isDown('left'));
    const z = Number(this.isDown('down')) - Number(this.isDown('up'));
    const toPointer = aim && this.buttons & BUTTONS.right ? way(position, aim) : undefined;
    const fire = this.isTriggerHeld || this.tapLeft > 0 || (this.buttons & BUTTONS.left) > 0;
    this.tapLeft -= seconds;
    return { drive: this.stick ?? toPointer ?? { x, y: 0, z }, aim, fire };
  }

  private isDown(action: keyof typeof KEYS): boolean {
    return KEYS[action].some((code) => this.keys.has(code));
  }
}

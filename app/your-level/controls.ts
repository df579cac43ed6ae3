import { TOUCH, Vector3 } from 'three';
import { isForTheGame, releaseFocusAfterClicks, watchKeys } from '../game/keys.js';
import type { PagePoint, Stage } from '../stage/stage.js';

const KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  run: ['ShiftLeft', 'ShiftRight'],
};

/** A press that lasts longer than this is a hold, and not a tap, ms. */
const TAP_MS = 300;

export interface Commands {
  /** By a key's `code`. */
  keys: Record<string, () => void>;
  /** The player has set off, by a key or a press. */
  wake(): void;
  walkTo(pointer: PagePoint): void;
  halt(): void;
}

/** Keys steer. A click or tap sends the thief to a spot, and while it is held the thief follows it. */
export class Controls {
  private readonly keys: ReadonlySet<string>;
  private press: (PagePoint & { pointerId: number; since: number }) | undefined;

  /** It listens until `signal` aborts. */
  constructor(
    private readonly stage: Stage,
    commands: Commands,
    signal: AbortSignal,
  ) {
    this.keys = watchKeys(Object.values(KEYS).flat(), () => this.way && commands.wake(), signal);
    releaseFocusAfterClicks(signal);
    const onKey = (event: KeyboardEvent): void => {
      const pressesAControl = event.code === 'Space' && (event.target as Element).closest?.('button, summary');
      if (!Object.hasOwn(commands.keys, event.code) || !isForTheGame(event) || pressesAControl) return;
      event.preventDefault();
      if (!event.repeat) commands.keys[event.code]();
    };
    addEventListener('keydown', onKey, { signal });

    // One finger is the thief's, and two are the camera's.
    stage.orbit.touches = { ONE: null, TWO: TOUCH.DOLLY_ROTATE };
    const on = (
      type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
      listener: (event: PointerEvent) => void,
    ): void => stage.element.addEventListener(type, listener, { signal });
    on('pointerdown', ({ isPrimary, button, shiftKey, pointerId, clientX, clientY }) => {
      // A field of the panel would otherwise keep the keys.
      (document.activeElement as HTMLElement | null)?.blur();
      if (!isPrimary) commands.halt();
      const isOrder = isPrimary && button === 0 && !shiftKey;
      this.press = isOrder ? { pointerId, clientX, clientY, since: performance.now() } : undefined;
      if (!this.press) return;
      commands.walkTo(this.press);
      commands.wake();
    });
    on('pointermove', ({ pointerId, clientX, clientY }) => {
      if (this.press?.pointerId === pointerId) Object.assign(this.press, { clientX, clientY });
    });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      on(type, () => {
        this.press = undefined;
      });
    }
  }

  /** Where a button or a finger is being held down. */
  get heldAt(): PagePoint | undefined {
    return this.press && performance.now() - this.press.since > TAP_MS ? this.press : undefined;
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

  private isDown(action: keyof typeof KEYS): boolean {
    return KEYS[action].some((code) => this.keys.has(code));
  }
}

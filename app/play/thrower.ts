import type { Spot } from '../../src/creatures/internal.js';
import { pointAlong } from '../../src/framsbots/internal.js';
import { isForTheGame } from '../game/keys.js';
import type { GameScene } from '../game/scene/game-scene.js';
import type { Value } from '../store/value.js';

/** A held key draws the aim in from the full range to this share of it, and out again, in this many seconds. */
const SWEEP = { nearest: 0.25, seconds: 2.4 };

/** Space also presses a button, if the keyboard put the focus there. */
const isThrowKey = ({ code, target }: KeyboardEvent): boolean =>
  code === 'KeyF' || (code === 'Space' && !(target instanceof Element && target.matches('.button:focus-visible')));

/** Aims and throws the noise of a hunt, until `signal` aborts. While `armed`, the next click or tap throws. */
export class Thrower {
  /** The ground under the mouse. */
  hovered: Spot | undefined;
  /** For how long a throwing key has been down, s. */
  private held: number | undefined;
  private usesMouse = false;

  constructor(
    private readonly scene: GameScene,
    private readonly armed: Value<boolean>,
    private readonly heldWay: () => Spot | undefined,
    signal: AbortSignal,
  ) {
    const { stage } = scene;
    const stops = [stage.onFrame((seconds) => this.showAim(seconds)), armed.watch(() => this.refresh())];
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('keyup', (event) => this.release(event), { signal });
    stage.element.addEventListener('pointermove', (event) => this.follow(event), { signal });
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop();
      armed.set(false);
    });
  }

  throwAt(spot: Spot): void {
    const { session, labels, player } = this.scene;
    this.armed.set(false);
    if (!session.takesOrders) return;
    if (session.state.get().cooldown) labels.say('Not yet', player.position, 16);
    else session.order(spot, 'throw');
  }

  private follow({ pointerType }: PointerEvent): void {
    this.usesMouse = pointerType !== 'touch';
    if (this.armed.get()) this.refresh();
  }

  private press(event: KeyboardEvent): void {
    if (this.heldWay()) this.usesMouse = false;
    if (!isThrowKey(event) || !isForTheGame(event)) return;
    event.preventDefault();
    this.held ??= 0;
    this.refresh();
  }

  private release(event: KeyboardEvent): void {
    if (this.held === undefined || !isThrowKey(event)) return;
    event.preventDefault();
    this.throwAt(this.keyedSpot(this.held));
    this.held = undefined;
    this.refresh();
  }

  /** Under the mouse if that is in use, and else the way that the keys point or the player faces. */
  private keyedSpot(held: number): Spot {
    if (this.usesMouse && this.hovered) return this.hovered;
    const { player, session } = this.scene;
    const range = session.loaded?.timeline.shown.hunt?.settings.throwRange ?? 0;
    const drawnIn = Math.sin((Math.PI * held) / SWEEP.seconds) ** 2;
    return pointAlong(player.position, this.heldWay() ?? player.facing, range * (1 - (1 - SWEEP.nearest) * drawnIn));
  }

  private refresh(): void {
    this.showAim(0);
    this.scene.stage.invalidate();
  }

  private showAim(seconds: number): boolean {
    const { scene } = this;
    if (!scene.session.takesOrders || !document.hasFocus()) this.held = undefined;
    if (this.held !== undefined) this.held += seconds;
    const spot = this.held === undefined ? this.hovered : this.keyedSpot(this.held);
    scene.aim = this.held !== undefined || this.armed.get() ? { spot } : undefined;
    return scene.aim !== undefined;
  }
}

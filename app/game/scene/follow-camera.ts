import type { Vector } from '@packhunt/core/math';
import { Vector3 } from 'three';
import type { Level } from '../../../src/framsbots/internal.js';
import type { HeightAt } from '../../stage/pick.js';
import type { Stage } from '../../stage/stage.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Performer } from './cast.js';
import { reachOnScreen } from './labels.js';
import type { Overlay } from './overlay.js';

/** `free` leaves the camera to the user. `showcase` is close and low, and circles slowly. */
export type CameraMode = 'follow' | 'free' | 'showcase';

/** From the camera to what it looks at, before the user's zoom, m. */
const DISTANCE = { playing: 52, showcase: 30, finale: 30, widest: 85 };
const PITCH = { playing: 47, showcase: 27 };
/** It looks to where the player will be in this time, s. */
const LOOK_AHEAD = 0.9;
/** It stops this far short of a closed edge, m, so that the view is spent on the field. */
const EDGE_MARGIN = 10;
/** Between the player and the HUD, px. */
const HUD_MARGIN = 10;
/** The least that the camera stays above the ground, m. */
const CLEARANCE = 1.5;

/** Follows the player. The user's turning and zooming stay on top of what it does. */
export class FollowCamera {
  private readonly focus = new Vector3();
  private distance: number | undefined;
  private shaking = 0;

  constructor(
    private readonly stage: Stage,
    private readonly level: Level,
    private readonly heightAt: HeightAt,
    private readonly overlay: Overlay,
  ) {}

  /** m */
  shake(amount: number): void {
    if (!prefersReducedMotion()) this.shaking = Math.max(this.shaking, amount);
  }

  /** `finale` is a place to close in on. Returns whether it is still moving. */
  update(
    mode: CameraMode,
    player: Performer,
    isWaiting: boolean,
    finale: Vector | undefined,
    seconds: number,
  ): boolean {
    const { stage, level, focus } = this;
    if (mode === 'free' && this.distance !== undefined) {
      focus.copy(stage.orbit.target);
      return false;
    }
    const isStill = prefersReducedMotion();
    const wanted = new Vector3(player.walk.x, 0, player.walk.z).multiplyScalar(isWaiting ? 0 : LOOK_AHEAD);
    wanted.add(player.position);
    if (level.edge !== 'open' && mode !== 'showcase') wanted.clampScalar(-this.reach, this.reach);
    // Perspective gives the near half of the field less room, so the overview leans toward it.
    if (isWaiting && !isStill) wanted.z += Math.min(0.12 * level.size, EDGE_MARGIN);
    if (finale && !isStill) wanted.lerp(finale, 0.75);
    wanted.y = this.heightAt(player.position.x, player.position.z);

    // A larger creature needs a wider view.
    let distance = (mode === 'showcase' ? DISTANCE.showcase : DISTANCE.playing) * Math.max(1, player.figure.radius / 4);
    if (isWaiting && !isStill) distance = Math.max(distance, Math.min(1.25 * level.size, DISTANCE.widest));
    if (finale && !isStill) distance = Math.min(distance, DISTANCE.finale);

    const isFirst = this.distance === undefined;
    if (this.distance === undefined) {
      this.distance = distance;
      stage.look({ target: wanted, distance, yaw: 0, pitch: mode === 'showcase' ? PITCH.showcase : PITCH.playing });
    }
    if (!finale) this.keepInTheClear(player, wanted);
    if (isFirst) focus.copy(wanted);
    const gap = focus.distanceTo(wanted);
    // A teleport is a swift pan, or with reduced motion a cut.
    const isFar = gap > level.size / 3;
    focus.lerp(wanted, isFar && isStill ? 1 : 1 - Math.exp(-(isFar ? 6 : 2.6) * seconds));
    const zoom = (distance / this.distance) ** (1 - Math.exp(-1.8 * seconds));
    this.distance *= zoom;
    this.shaking *= Math.exp(-9 * seconds);
    const target = new Vector3().randomDirection().multiplyScalar(this.shaking).add(focus);
    stage.look({ target, distance: stage.orbit.getDistance() * zoom });
    if (mode === 'showcase' && !isStill) stage.orbit.rotateLeft(0.05 * seconds);
    this.stayAboveGround();
    return gap > 0.05 || Math.abs(distance - this.distance) > 0.1 || this.shaking > 0.01;
  }

  /** Draws the point to look at toward the player, as far as it takes to keep the player out from under the HUD. */
  private keepInTheClear(player: Performer, wanted: Vector3): void {
    const { overlay } = this;
    this.stage.camera.updateMatrixWorld();
    const feet = player.position.clone().setY(wanted.y);
    const [from, to] = [overlay.project(wanted), overlay.project(player.position)];
    if (!from.isAhead || !to.isAhead) return;
    const step = { x: to.x - from.x, y: to.y - from.y };
    wanted.lerp(feet, 1 - overlay.clearView.roomFor(step, reachOnScreen(overlay, player) + HUD_MARGIN));
  }

  private get reach(): number {
    // Zoomed in, or on a narrow screen, the full margin would leave the player out of the picture.
    const { orbit, camera } = this.stage;
    const margin = Math.min(EDGE_MARGIN, 0.19 * orbit.getDistance() * Math.min(1, camera.aspect));
    return Math.max(0, this.level.size / 2 - margin);
  }

  private stayAboveGround(): void {
    const { camera, orbit } = this.stage;
    const { x, y, z } = camera.position;
    camera.position.y = Math.max(y, this.heightAt(x, z) + CLEARANCE);
    orbit.update();
    camera.updateMatrixWorld();
  }
}

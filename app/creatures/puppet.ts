import type { Vector } from '@packhunt/core/math';
import { Color, MathUtils, Vector3 } from 'three';
import type { Spot } from '../../src/creatures/internal.js';
import { PALETTE } from '../stage/palette.js';
import type { HeightAt } from '../stage/pick.js';
import type { Figure } from './figure.js';

/** A `player` is golden, with a sprout and round eyes; an `enemy` is dark, with horns and a scowl. */
export type Side = 'player' | 'enemy';
export type Mood = 'calm' | 'keen' | 'startled' | 'weary';

const ENEMY_COATS = [0xc9304a, 0x8f55f5, 0xe8386d, 0x4a72f5, 0xe851cf];
const PLAYER_COAT = { trunk: 0xffbe1f, foot: 0xf2701d };
const ICE = new Color(PALETTE.ice);
const FLASH = new Color(0xffffff);
const INK = new Color(PALETTE.ink);
const BLINK_SECONDS = 0.16;
/** How far the lids are open. */
const OPENNESS: Record<Side, Record<Mood, number>> = {
  player: { calm: 0.92, keen: 0.92, startled: 1, weary: 0.55 },
  enemy: { calm: 0.62, keen: 0.78, startled: 1, weary: 0.45 },
};
/** A foot is off the ground above the first height and back on it below the second, m. */
const STEP = { lifted: 0.3, landed: 0.2 };

function coatOf({ name, parts }: Figure, side: Side): Color[] {
  const lot = [...name].reduce((sum, character) => (3 * sum + character.charCodeAt(0)) % 9973, 0);
  const trunk = new Color(side === 'player' ? PLAYER_COAT.trunk : ENEMY_COATS[lot % ENEMY_COATS.length]);
  const foot = side === 'player' ? new Color(PLAYER_COAT.foot) : trunk.clone().lerp(INK, 0.7);
  return parts.map(({ role, color }) => {
    const base = trunk.clone().lerp(foot, { trunk: 0, limb: 0.3, foot: 1 }[role]);
    // A genotype's own colours show through, but never so far as to hide which side it is on.
    return base.lerp(new Color(...color), 0.4 * (Math.max(...color) - Math.min(...color)));
  });
}

/** One creature as it is shown. Set its public fields, and let a `Herd` draw it. */
export class Puppet {
  /** See `writePose`. */
  readonly pose: Float32Array;
  /** The way it walks, of any length. While this is about zero it keeps facing as it was. */
  readonly walk: Spot = { x: 0, z: 0 };
  /** What its eyes follow. Without it they look where it goes. */
  interest: Vector | undefined;
  state: 'alive' | 'frozen' | 'gone' = 'alive';
  mood: Mood = 'keen';
  hurting = false;
  /** Called when a part comes down on the ground. */
  onStep: ((place: Vector) => void) | undefined;

  // The rest is worked out by `animate`.
  /** By part, raised so that a plump body lies on the ground and not in it. */
  readonly places: Vector3[];
  readonly tints: Color[];
  readonly facing = new Vector3(-1, 0, 0);
  readonly gaze = new Vector3(-1, 0.5, 0);
  /** The tip of its sprout, which lags behind the head. */
  readonly sprout = new Vector3();
  /** Each from 0 to 1. */
  openness = 1;
  frost = 0;
  size = 1;
  private flash = 0;
  private untilBlink = 3 * Math.random();
  private isNew = true;
  private readonly coat: Color[];
  private readonly lifted: boolean[];

  constructor(
    readonly figure: Figure,
    readonly side: Side,
  ) {
    this.pose = figure.restPose.slice();
    this.places = figure.parts.map(() => new Vector3());
    this.coat = coatOf(figure, side);
    this.tints = this.coat.map((color) => color.clone());
    this.lifted = figure.parts.map(() => false);
  }

  get head(): Vector3 {
    return this.places[this.figure.head];
  }

  /** Has the next frame show it as it is, with no easing: for after a jump in time. */
  snap(): void {
    this.isNew = true;
  }

  /** Returns whether it is still easing toward something. */
  animate(seconds: number, heightAt: HeightAt): boolean {
    const ease = (rate: number): number => (this.isNew ? 1 : 1 - Math.exp(-rate * seconds));
    const isAlive = this.state === 'alive';
    const goals = {
      size: Number(this.state !== 'gone'),
      frost: Number(this.state === 'frozen'),
      flash: Number(this.hurting && isAlive),
    };
    const unsettled =
      Math.abs(goals.size - this.size) + Math.abs(goals.frost - this.frost) + Math.abs(goals.flash - this.flash) > 0.01;
    if (!isAlive && !unsettled && !this.isNew) return false;
    this.size = MathUtils.lerp(this.size, goals.size, ease(12));
    this.frost = MathUtils.lerp(this.frost, goals.frost, ease(6));
    this.flash = MathUtils.lerp(this.flash, goals.flash, ease(18));
    this.settle(heightAt);
    this.tints.forEach((tint, part) => {
      tint.lerpColors(this.coat[part], FLASH, 0.3 * this.flash).lerp(ICE, 0.94 * this.frost);
    });
    const isTurning = isAlive && this.turnFace(ease);
    const isBlinking = isAlive && this.blink(seconds);
    this.isNew = false;
    return unsettled || isTurning || isBlinking;
  }

  /** Brings its next blink forward to now. */
  wink(): void {
    this.untilBlink = 0;
  }

  private settle(heightAt: HeightAt): void {
    const { pose, lifted } = this;
    this.figure.parts.forEach(({ girth, shape }, part) => {
      const place = this.places[part].fromArray(pose, 3 * part);
      const height = place.y - heightAt(place.x, place.z);
      if (shape === 'ball' && height > -girth) place.y += MathUtils.clamp(0.92 * girth - height, 0, girth);
      if (lifted[part] && height < STEP.landed) this.onStep?.(place);
      lifted[part] = height > (lifted[part] ? STEP.landed : STEP.lifted);
    });
  }

  private turnFace(ease: (rate: number) => number): boolean {
    const { walk, facing, gaze, interest, head } = this;
    const wanted = new Vector3();
    if (Math.hypot(walk.x, walk.z) > 0.15) {
      const angle = Math.atan2(facing.z * walk.x - facing.x * walk.z, facing.x * walk.x + facing.z * walk.z);
      facing.applyAxisAngle(wanted.set(0, 1, 0), angle * ease(7));
    }
    if (interest) wanted.subVectors(interest, head).setY(0).normalize().addScaledVector(facing, 1.2);
    else wanted.copy(facing);
    wanted.normalize().setY(0.25);
    const isTurning = gaze.distanceTo(wanted) > 0.02;
    gaze.lerp(wanted, ease(12));
    wanted.copy(head).y += 2.3 * this.figure.parts[this.figure.head].girth;
    this.sprout.lerp(wanted, ease(16)).sub(wanted).clampLength(0, 0.45).add(wanted);
    return isTurning;
  }

  private blink(seconds: number): boolean {
    this.untilBlink -= seconds;
    if (this.untilBlink < -BLINK_SECONDS) this.untilBlink = 1.5 + 4 * Math.random();
    const shut = Math.sin((Math.PI * Math.max(0, -this.untilBlink)) / BLINK_SECONDS);
    this.openness = OPENNESS[this.side][this.hurting ? 'startled' : this.mood] * (1 - shut);
    return this.untilBlink <= 0;
  }
}

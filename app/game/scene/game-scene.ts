import type { Vector } from '@packhunt/core/math';
import { clamp } from '@packhunt/core/math';
import { Group, type Object3D } from 'three';
import { orderableSpot } from '../../../src/framsbots/internal.js';
import { Herd } from '../../creatures/herd.js';
import { Scenery } from '../../scenery/scenery.js';
import { playSound, type SoundName } from '../../sound/sounds.js';
import type { HeightAt } from '../../stage/pick.js';
import type { Stage } from '../../stage/stage.js';
import type { Moment } from '../../teach/mark.js';
import { drawMarks } from '../../teach/marks.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import { HuntLayer } from '../hunt/hunt-layer.js';
import { Signs } from '../hunt/signs.js';
import type { Opening } from '../protocol.js';
import type { GameSession } from '../session.js';
import type { Timeline } from '../timeline.js';
import { Apples } from './apples.js';
import { castOf, type Performer, poseCast } from './cast.js';
import { lastToFall } from './finale.js';
import { type CameraMode, FollowCamera } from './follow-camera.js';
import { Labels } from './labels.js';
import { Marks } from './marks.js';
import { Overlay } from './overlay.js';
import { BURSTS, type Effects, react } from './reactions.js';
import { Specks } from './specks.js';

/** The pace of the winning crash, and how long it holds once the signs of it are gone, s. */
const SLOW_MOTION = { pace: 0.25, linger: 0.35 };
/** Only feet this near the middle of the view raise dust, m. */
const DUST_REACH = 22;
/** m */
const ARRIVED = 1.3;
/** While all stands still, somebody blinks this often, ms. */
const BLINK_MS = 1700;

function roundnessFor({ figures }: Opening, { isModest }: Stage): number {
  const parts = figures.reduce((sum, figure) => sum + figure.parts.length, 0);
  if (isModest) return parts > 300 ? 4 : 8;
  return parts > 1000 ? 8 : parts > 300 ? 12 : 16;
}

/** Something that a screen adds to a scene. */
export interface SceneLayer {
  object?: Object3D;
  /** In every frame, once the cast is posed and the marks are drawn. */
  draw(seconds: number, moment: Moment): void;
}

/** Shows a loaded session on a stage, and lets its time pass, until `dispose`. */
export class GameScene implements Effects {
  cameraMode: CameraMode = 'follow';
  readonly heightAt: HeightAt;
  readonly cast: Performer[];
  readonly specks = new Specks();
  readonly opening: Opening;
  readonly timeline: Timeline;
  readonly overlay: Overlay;
  readonly marks: Marks;
  readonly labels: Labels;
  readonly camera: FollowCamera;
  readonly hunt: HuntLayer | undefined;
  /** While a throw is being aimed. */
  aim: Moment['aim'];
  /** Of time, below 1 in slow motion. */
  pace = 1;
  private readonly group = new Group();
  private readonly apples = new Apples();
  private readonly herd: Herd;
  private readonly signs: Signs;
  private readonly layers: SceneLayer[] = [];
  private readonly cleanUps: (() => void)[];
  private finale: { place: Vector; seconds: number } | undefined;
  private jumps = 0;

  constructor(
    readonly stage: Stage,
    readonly session: GameSession,
    { opening, timeline }: NonNullable<GameSession['loaded']>,
  ) {
    const scenery = new Scenery(stage, opening.level);
    this.heightAt = scenery.heightAt;
    this.opening = opening;
    this.timeline = timeline;
    this.cast = castOf(opening);
    this.herd = new Herd(roundnessFor(opening, stage));
    this.marks = new Marks(this.heightAt, opening.level.terrain === 'heights');
    this.overlay = new Overlay(stage);
    this.labels = new Labels(this.overlay);
    this.signs = new Signs(this.overlay, this.heightAt);
    this.camera = new FollowCamera(stage, opening.level, this.heightAt, this.overlay);
    stage.scene.add(this.group.add(this.herd, this.apples, this.marks, this.specks));
    this.hunt = timeline.shown.hunt && new HuntLayer(opening, timeline.shown.hunt, scenery);
    if (this.hunt) this.group.add(this.hunt);
    for (const performer of this.cast) performer.onStep = (place) => this.footfall(performer, place);
    poseCast(this.cast, timeline);
    const blinking = setInterval(() => this.blink(), BLINK_MS);
    this.cleanUps = [
      stage.onFrame((seconds) => this.draw(seconds)),
      session.state.watch(() => stage.invalidate()),
      () => clearInterval(blinking),
      () => scenery.dispose(),
    ];
  }

  get player(): Performer {
    return this.cast[0];
  }

  readonly sound = (name: SoundName, place?: Vector, pitch = 1): void => {
    if (this.cameraMode === 'showcase') return;
    const away = place ? this.stage.orbit.target.distanceTo(place) : 0;
    const pan = place ? clamp((2 * this.overlay.project(place).x) / this.overlay.width - 1, -0.8, 0.8) : 0;
    playSound(name, { pan: pan || 0, volume: 1 / (1 + (away / 22) ** 2), pitch: pitch * (0.7 + 0.3 * this.pace) });
  };

  /** It is freed with the scene. */
  addLayer(layer: SceneLayer): void {
    this.layers.push(layer);
    if (layer.object) this.group.add(layer.object);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.overlay.dispose();
    this.stage.retire(this.group);
  }

  private draw(realSeconds: number): boolean {
    const { session, timeline, cast, stage } = this;
    const { paused } = session.state.get();
    const seconds = paused ? 0 : realSeconds * this.pace;
    const events = session.advance(seconds);
    poseCast(cast, timeline);
    if (this.jumps !== session.jumps) this.cut();
    for (const event of events) react(event, this);
    const isSlow = !paused && this.keepPace(realSeconds);

    const { shown } = timeline;
    const isWaiting = shown.status === 'waiting';
    const closeUp = shown.status === 'lost' ? this.player.position : this.finale?.place;
    this.overlay.clear();
    const isPanning = this.camera.update(this.cameraMode, this.player, isWaiting, closeUp, realSeconds);
    const goal = this.goalAhead();
    const hunt = shown.hunt && this.hunt?.update(shown.hunt, stage.orbit.target, seconds);
    const aim = this.aim && { spot: this.aim.spot && orderableSpot(this.aim.spot, this.opening.level) };
    const moment = { cast, hunt, goal, aim, apples: shown.apples, finished: shown.finished, heightAt: this.heightAt };
    const isMarked = this.cameraMode !== 'showcase';
    if (isMarked) drawMarks({ signs: this.signs, labels: this.labels }, moment);
    if (isMarked && isWaiting) this.labels.drawYou(this.player);
    for (const layer of this.layers) layer.draw(seconds, moment);
    this.overlay.writeCaptions();
    this.apples.update(timeline);
    const easing = [
      this.herd.draw(cast, seconds, this.heightAt),
      this.specks.update(seconds),
      this.marks.update(cast, timeline.clock, goal, seconds, stage.daylight.sun.castShadow),
      isMarked && this.labels.drawCaptions(seconds),
    ];
    return session.isRunning || isPanning || isSlow || (!paused && easing.includes(true));
  }

  /** Where the player is sent, until it gets there. */
  private goalAhead(): Vector | undefined {
    const { goal, finished } = this.timeline.shown;
    const { x, z } = this.player.position;
    if (!goal || finished || Math.hypot(goal.x - x, goal.z - z) < ARRIVED) return undefined;
    return { ...goal, y: this.heightAt(goal.x, goal.z) };
  }

  /** Returns whether time is slowed. */
  private keepPace(seconds: number): boolean {
    const { status } = this.timeline.shown;
    const falling = lastToFall(this.timeline);
    if (falling !== undefined) this.finale = { place: this.cast[falling].position, seconds: SLOW_MOTION.linger };
    else if (this.finale) this.finale.seconds -= seconds;
    const isSlow = this.finale !== undefined && this.finale.seconds > 0;
    if (!isSlow && status !== 'won') this.finale = undefined;
    this.pace += ((isSlow ? SLOW_MOTION.pace : 1) - this.pace) * (1 - Math.exp(-(isSlow ? 14 : 4) * seconds));
    return this.pace < 0.98;
  }

  /** After a jump in time, nothing eases from how it was. */
  private cut(): void {
    this.jumps = this.session.jumps;
    this.finale = undefined;
    this.marks.forgetTrails();
    this.hunt?.cut();
    for (const performer of this.cast) performer.snap();
  }

  private footfall(performer: Performer, place: Vector): void {
    if (this.stage.orbit.target.distanceTo(place) > DUST_REACH || !this.session.isRunning) return;
    const isPlayer = performer === this.player;
    if (isPlayer) this.sound('step', place, 0.8 + 0.4 * Math.random());
    if (isPlayer || Math.random() < 0.3) this.specks.emit(place, BURSTS.dust);
  }

  private blink(): void {
    const { status, paused } = this.session.state.get();
    if (status !== 'waiting' || paused || this.stage.isModest || prefersReducedMotion()) return;
    this.cast[Math.random() < 0.4 ? 0 : Math.floor(Math.random() * this.cast.length)].wink();
    this.stage.invalidate();
  }
}

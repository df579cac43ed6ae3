import { Vector3 } from 'three';
import { groundDistance } from '../../src/framsbots/internal.js';
import { Puppet } from '../creatures/puppet.js';
import { FIELD } from '../game/frame.js';
import type { GameScene, SceneLayer } from '../game/scene/game-scene.js';
import { GhostHerd } from '../game/scene/ghost-herd.js';
import { BAR_LIFT } from '../game/scene/labels.js';
import { TICKS_PER_POSE } from './protocol.js';
import type { Rival } from './rival.js';

/** Ivory, unlike the blue of the likeness that shows where the player was last seen. */
const GLOW = 0xb0a898;
/** Nearer to the player than this, the two bodies would flicker through each other, m. */
const OVERLAP = 0.3;

/** The friend's creature, where it was at the same moment of their game. No one can see or touch it. */
export class RivalGhost implements SceneLayer {
  readonly object = new GhostHerd(GLOW, 0.7);
  /** Absent before its poses have arrived, and after its game has ended. */
  position: Vector3 | undefined;
  private readonly puppet: Puppet;

  constructor(
    private readonly scene: GameScene,
    private readonly rival: Rival,
  ) {
    this.puppet = new Puppet(scene.player.figure, 'player');
  }

  draw(seconds: number): void {
    const { overlay, player, heightAt, timeline } = this.scene;
    const position = this.poseAt(timeline.clock);
    const isShown = position !== undefined && groundDistance(position, player.position) > OVERLAP;
    this.position = position;
    this.object.draw(isShown ? [this.puppet] : [], seconds, heightAt);
    const label = isShown && overlay.project(position, BAR_LIFT);
    if (!label) this.puppet.snap();
    else if (label.isInView) overlay.write('Friend', label.x, label.y, 14, '#ffe9a8');
  }

  /** Poses the puppet, and returns its centre. */
  private poseAt(tick: number): Vector3 | undefined {
    const { puppet, rival, scene } = this;
    const index = Math.floor(tick / TICKS_PER_POSE);
    const [from, to] = [rival.poses[index], rival.poses[index + 1]];
    if (!from || !to) return undefined;
    const [start, end] = [from, to].map((pose) => new Vector3().fromArray(pose, FIELD.x));
    // One that teleports must not be seen to fly across the field.
    const t = start.distanceTo(end) > scene.opening.level.size / 2 ? 0 : tick / TICKS_PER_POSE - index;
    const blend = (field: number): number => from[field] + t * (to[field] - from[field]);
    for (let at = 0; at < puppet.pose.length; at++) puppet.pose[at] = blend(FIELD.pose + at);
    Object.assign(puppet.walk, { x: blend(FIELD.walkX), z: blend(FIELD.walkZ) });
    return start.lerp(end, t);
  }
}

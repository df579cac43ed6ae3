import type { Vector, World } from '@packhunt/core';
import type { Spot } from '../../creatures/ground.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Arena } from '../arena.js';
import { direction, groundDistance, pointAlong } from '../spots.js';
import { eyePosition } from './eye.js';
import type { HuntSettings } from './settings.js';
import type { ThrownNoise } from './view.js';

/** What the player does to draw attention: its footsteps, and the noises that it throws. */
export class NoiseEmitter {
  private inFlight: { from: Vector; to: Vector; tick: number }[] = [];
  // These three are ticks.
  private lastThrow = -Infinity;
  private lastFootstep = -Infinity;
  private lastProvocation = -Infinity;
  /** Whether the player is on its way to where it was sent. Walking back there after a shove provokes no one. */
  private isFollowingOrder = false;

  constructor(
    private readonly arena: Arena,
    private readonly world: World,
    private readonly settings: HuntSettings,
    private readonly onLanding: (spot: Spot) => void,
  ) {}

  /** Until the next throw, s. */
  get cooldown(): number {
    return Math.max(0, this.settings.throwCooldown - this.secondsSince(this.lastThrow));
  }

  /** Whether the player has lately run or thrown. */
  get isProvoking(): boolean {
    return this.secondsSince(this.lastProvocation) <= this.arena.balance.provocation;
  }

  get footstepRange(): number {
    const { status, player } = this.arena;
    return status === 'playing' && !player.walker.resting ? this.settings.hearingRange : 0;
  }

  get noises(): ThrownNoise[] {
    const { throwFlight } = this.arena.balance;
    return this.inFlight.map(({ from, to, tick }) => ({
      from: { ...from },
      to: { ...to },
      flown: Math.min(1, this.secondsSince(tick) / throwFlight),
    }));
  }

  onWalkOrder(): void {
    this.isFollowingOrder = true;
  }

  /** Throws toward a spot, as far as the player can. Returns false during the cooldown. */
  throwAt(spot: Spot): boolean {
    if (this.cooldown > 0) return false;
    const { arena } = this;
    const { position } = arena.player.walker;
    const range = Math.min(groundDistance(position, spot), this.settings.throwRange);
    const to = eyePosition(pointAlong(position, direction(position, spot), range), arena);
    this.inFlight.push({ from: { ...position }, to, tick: arena.tick });
    this.lastThrow = this.lastProvocation = arena.tick;
    return true;
  }

  /** Once a tick. The sounds name no source agent, so a listener learns a place and not who was there. */
  update(): void {
    const { arena, world, settings } = this;
    const { walker } = arena.player;
    if (walker.resting) this.isFollowingOrder = false;
    if (this.isFollowingOrder) this.lastProvocation = arena.tick;
    if (this.footstepRange > 0 && this.secondsSince(this.lastFootstep) >= arena.balance.footstepInterval) {
      this.lastFootstep = arena.tick;
      world.sound({ position: eyePosition(walker.position, arena), loudness: this.footstepRange, tag: 'footstep' });
    }
    if (this.inFlight.length === 0) return;
    this.inFlight = this.inFlight.filter(({ from, to, tick }) => {
      if (tick === arena.tick) arena.events.push({ type: 'thrown', from: { ...from }, position: { ...to } });
      if (this.secondsSince(tick) < arena.balance.throwFlight) return true;
      world.sound({ position: to, loudness: settings.noiseRange, tag: 'thrown' });
      arena.events.push({ type: 'noise', position: { ...to }, range: settings.noiseRange });
      this.onLanding(to);
      return false;
    });
  }

  private secondsSince(tick: number): number {
    return (this.arena.tick - tick) / TICKS_PER_SECOND;
  }
}

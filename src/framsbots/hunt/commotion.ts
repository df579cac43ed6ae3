import type { Vector, World } from '@packhunt/core';
import type { Spot } from '../../creatures/ground.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Arena } from '../arena.js';
import { groundDistance } from '../spots.js';
import type { HuntSettings } from './settings.js';
import type { ThrownNoise } from './view.js';
import { along, wayBetween } from './ways.js';

/** The point at the height of eyes and ears over a spot. It does not bob with a gait, so cover is what it seems. */
export const eyeOver = ({ x, z }: Spot, { ground, balance }: Arena): Vector => ({
  x,
  y: ground.heightAt(x, z) + balance.eyeHeight,
  z,
});

/** What the player does to draw attention: its footsteps, and the noises that it throws. */
export class Commotion {
  private flying: { from: Vector; to: Vector; tick: number }[] = [];
  private lastThrow = -Infinity;
  private lastStep = -Infinity;
  private lastStir = -Infinity;
  /** On its way to where it was sent. Walking back there after a shove does not count. */
  private underWay = false;

  constructor(
    private readonly arena: Arena,
    private readonly world: World,
    private readonly settings: HuntSettings,
  ) {}

  /** Until the next throw, s. */
  get cooldown(): number {
    return Math.max(0, this.settings.throwCooldown - this.since(this.lastThrow));
  }

  /** Whether the player has lately run or thrown. */
  get provokes(): boolean {
    return this.since(this.lastStir) <= this.arena.balance.provocation;
  }

  get footstepRange(): number {
    const { status, player } = this.arena;
    return status === 'playing' && !player.walker.resting ? this.settings.hearingRange : 0;
  }

  get noises(): ThrownNoise[] {
    const { throwFlight } = this.arena.balance;
    return this.flying.map(({ from, to, tick }) => ({
      from: { ...from },
      to: { ...to },
      flown: Math.min(1, this.since(tick) / throwFlight),
    }));
  }

  noteWalkOrder(): void {
    this.underWay = true;
  }

  /** Throws toward a spot, as far as the player can. Returns false during the cooldown. */
  throwAt(spot: Spot): boolean {
    if (this.cooldown > 0) return false;
    const { arena } = this;
    const { position } = arena.player.walker;
    const away = Math.min(groundDistance(position, spot), this.settings.throwRange);
    const to = eyeOver(along(position, wayBetween(position, spot), away), arena);
    this.flying.push({ from: { ...position }, to, tick: arena.tick });
    this.lastThrow = this.lastStir = arena.tick;
    return true;
  }

  /** Once a tick. The sounds name no maker, since no one can tell who made them. */
  sound(): void {
    const { arena, world, settings } = this;
    const { walker } = arena.player;
    if (walker.resting) this.underWay = false;
    if (this.underWay) this.lastStir = arena.tick;
    if (this.footstepRange > 0 && this.since(this.lastStep) >= arena.balance.footstepInterval) {
      this.lastStep = arena.tick;
      world.sound({ position: eyeOver(walker.position, arena), loudness: this.footstepRange, tag: 'footstep' });
    }
    if (this.flying.length === 0) return;
    this.flying = this.flying.filter(({ from, to, tick }) => {
      if (tick === arena.tick) arena.events.push({ type: 'thrown', from: { ...from }, position: { ...to } });
      if (this.since(tick) < arena.balance.throwFlight) return true;
      world.sound({ position: to, loudness: settings.noiseRange, tag: 'thrown' });
      arena.events.push({ type: 'noise', position: { ...to }, range: settings.noiseRange });
      return false;
    });
  }

  private since(tick: number): number {
    return (this.arena.tick - tick) / TICKS_PER_SECOND;
  }
}

import type { Lamp, Obstacle, SightChanges, Vector, World } from '@packhunt/core';
import type { HuntBalance } from './balance.js';
import type { HuntSettings, NightSettings } from './settings.js';
import type { Cover } from './view.js';

// How a level's figures become the library's. The game, its bot and its cones all use these, and so agree.

/** A lamp is brighter than full light, so that the first third of its range is fully lit. */
const LAMP_INTENSITY = 1.5;

export const sightOf = (
  { sightRange, fov, noticeTime, night }: HuntSettings,
  { sightHold }: Pick<HuntBalance, 'sightHold'>,
): SightChanges => ({
  range: sightRange,
  loseRange: sightRange * Math.max(1, sightHold),
  fov,
  // No slope puts the player above or below the cone, so what is drawn on the ground is the whole of it.
  verticalFov: 180,
  noticeTime,
  ...(night && { darkRange: Math.min(night.darkRange, sightRange) }),
});

export const addLamp = (world: World, position: Vector, { lampRange }: NightSettings): Lamp =>
  world.lights.add({ position, range: lampRange, intensity: LAMP_INTENSITY });

/** A body is small enough for sound to go round it. */
export const addCover = (world: World, cover: Cover): Obstacle =>
  world.obstacles.addSphere({ ...cover, passesSound: 1 });

/** How near an enemy must be to see a player with this much light on it, m. */
export function rangeInLight({ sightRange, night }: HuntSettings, light: number): number {
  const darkRange = Math.min(night?.darkRange ?? sightRange, sightRange);
  return darkRange + (sightRange - darkRange) * light;
}

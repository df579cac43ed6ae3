import { BALANCE, huntSettingsOf, Lookout } from '../../src/framsbots/internal.js';
import { Lamplight } from '../game/hunt/lamplight.js';
import { lampsOf } from '../scenery/lamps.js';
import type { Landscape, Scenery } from '../scenery/scenery.js';

/** Paints a night's lamplight on the ground, as a game begins with it. Returns whether there is any. */
export function lightLamps({ ground, heightAt, decals }: Scenery, landscape: Landscape): boolean {
  const { eyeHeight } = BALANCE;
  const lamps = lampsOf(landscape).map(([x, z]) => ({
    position: { x, y: heightAt(x, z) + eyeHeight, z },
    isLit: true,
    relit: 0,
  }));
  const settings = lamps.length > 0 ? huntSettingsOf(landscape) : undefined;
  if (!settings?.night) return false;
  const surroundings = { settings, covers: [], night: { lamps } };
  const lamplight = new Lamplight(landscape.size, settings.night);
  lamplight.update(surroundings, new Lookout(ground, eyeHeight, surroundings));
  decals.scene.add(lamplight.sheet);
  return true;
}

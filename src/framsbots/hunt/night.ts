import type { Lamp, Thing, Vector, World } from '@packhunt/core';
import type { Spot } from '../../creatures/ground.js';
import type { Arena } from '../arena.js';
import { groundDistance } from '../spots.js';
import { eyePosition } from './eye.js';
import type { Hunter } from './hunter.js';
import { addLamp } from './senses.js';
import type { NightSettings } from './settings.js';
import { isHunting, type LampView } from './view.js';

/** A lamp goes out when the player, or a thrown noise as it lands, is this near, m. */
export const SNUFF_RADIUS = 2.5;
/** A calm enemy lights a lamp again by staying this far from it, beyond its own radius, m, for this long, s. */
const RELIGHT = { reach: 4, seconds: 3 };

export interface Lantern {
  readonly position: Vector;
  readonly lamp: Lamp;
  /** What enemies know of it: `lit` or `out`. */
  readonly thing: Thing;
  isLit: boolean;
  /** How long an enemy has been at it while it is out, s. */
  tended: number;
}

/** The lamps of a night hunt: the player puts them out, and calm enemies light them again. */
export class Night {
  readonly lanterns: readonly Lantern[];

  constructor(
    private readonly arena: Arena,
    world: World,
    settings: NightSettings,
  ) {
    world.lights.ambient = settings.ambient;
    this.lanterns = settings.lamps.map(([x, z]) => {
      const position = eyePosition({ x, z }, arena);
      // A dark lamp is missed from as far off as a lit one is seen.
      const thing = world.things.add({ tag: 'lamp', position, state: 'lit', light: 1 });
      return { position, lamp: addLamp(world, position, settings), thing, isLit: true, tended: 0 };
    });
  }

  get lamps(): LampView[] {
    return this.lanterns.map(({ position, isLit, tended }) => ({
      position: { ...position },
      isLit,
      relit: tended / RELIGHT.seconds,
    }));
  }

  /** Puts out the lamps near a spot. */
  snuffAt(spot: Spot): void {
    for (const lantern of this.lanterns) {
      if (groundDistance(lantern.position, spot) > SNUFF_RADIUS) continue;
      lantern.tended = 0;
      if (lantern.isLit) this.switch(lantern, false);
    }
  }

  update(hunters: readonly Hunter[], seconds: number): void {
    this.snuffAt(this.arena.player.walker.position);
    for (const lantern of this.lanterns) {
      if (lantern.isLit) continue;
      const tends = ({ mind, actor: { walker } }: Hunter): boolean =>
        !isHunting(mind.conduct) &&
        groundDistance(walker.position, lantern.position) <= walker.body.radius + RELIGHT.reach;
      lantern.tended = hunters.some(tends) ? lantern.tended + seconds : 0;
      if (lantern.tended >= RELIGHT.seconds) this.switch(lantern, true);
    }
  }

  private switch(lantern: Lantern, isLit: boolean): void {
    Object.assign(lantern, { isLit, tended: 0 });
    lantern.lamp.update({ enabled: isLit });
    lantern.thing.state = isLit ? 'lit' : 'out';
    if (isLit) lantern.thing.tell('pack');
    const position = { ...lantern.position };
    this.arena.events.push({ type: isLit ? 'lamp-lit' : 'lamp-out', lamp: this.lanterns.indexOf(lantern), position });
  }
}

import { type Agent, type Lamp, type Vector, World } from '@packhunt/core';
import type { Ground, Spot } from '../../creatures/ground.js';
import { addGround } from './cover.js';
import { addCover, addLamp, sightOf } from './senses.js';
import type { HuntView, NightView } from './view.js';

/** What a lookout needs of a hunt. */
export type Surroundings = Pick<HuntView, 'settings' | 'covers'> & { night?: Pick<NightView, 'lamps'> };

/**
 * A copy of a hunt's scenery with one stand-in enemy, for asking the library what an enemy would see from anywhere.
 * It is made of what the screen shows, and asking changes nothing in the game.
 */
export class Lookout {
  readonly world = new World();
  private readonly agent: Agent;
  private readonly lamps: Lamp[] = [];
  private coverCount = 0;

  constructor(
    private readonly ground: Ground,
    private readonly eyeHeight: number,
    view: Surroundings,
  ) {
    const { world } = this;
    const { settings } = view;
    addGround(world.obstacles, ground);
    this.agent = world.add({
      team: 'pack',
      position: { x: 0, y: 0, z: 0 },
      sight: sightOf(settings, { sightHold: 1 }),
    });
    if (settings.night) {
      world.lights.ambient = settings.night.ambient;
      for (const { position } of view.night?.lamps ?? []) this.lamps.push(addLamp(world, position, settings.night));
    }
    this.follow(view);
  }

  /** Whether a view is of this game's present or future. A replay that has gone back needs a new lookout. */
  canFollow({ covers }: Surroundings): boolean {
    return covers.length >= this.coverCount;
  }

  /** Catches up with the frozen bodies and the lamps of a view. */
  follow({ covers, night }: Surroundings): void {
    while (this.coverCount < covers.length) addCover(this.world, covers[this.coverCount++]);
    night?.lamps.forEach(({ isLit }, index) => {
      if (this.lamps[index].options.enabled !== isLit) this.lamps[index].update({ enabled: isLit });
    });
  }

  /** Where a player who stands at a spot is looked for. */
  pointOver({ x, z }: Spot): Vector {
    return { x, y: this.ground.heightAt(x, z) + this.eyeHeight, z };
  }

  /** The stand-in, put at a spot and facing along a unit vector. It stays there until the next call. */
  enemyAt(spot: Spot, look: Spot): Agent {
    this.agent.place(this.pointOver(spot), { x: look.x, y: 0, z: look.z });
    return this.agent;
  }
}

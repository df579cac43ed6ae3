import type { Mesh } from 'three';
import {
  groundDistance,
  type Lookout,
  type NightSettings,
  type Surroundings,
} from '../../../src/framsbots/internal.js';
import { GroundMap } from './ground-map.js';

/** What lamps add to the ambient light is painted warm. */
const paintOver = (ambient: number): string => /* glsl */ `
  float lamp = max(0.0, value - ${ambient.toFixed(3)});
  gl_FragColor = vec4(mix(vec3(0.95, 0.62, 0.3), vec3(1, 0.86, 0.56), lamp), 0.62 * pow(lamp, 0.8));`;

/** The light that a player would have on it at each spot, as the library gives it. */
export class Lamplight {
  readonly map: GroundMap;
  readonly sheet: Mesh;
  /** By lamp: all that its light depended on when it was last worked out. */
  private readonly shown: string[] = [];

  constructor(
    size: number,
    private readonly settings: NightSettings,
  ) {
    this.map = new GroundMap(size + 2 * settings.lampRange, 0.4, 512);
    this.map.cells.fill(Math.round(255 * settings.ambient));
    this.sheet = this.map.sheet(paintOver(settings.ambient), -2);
  }

  /** Asks again only round the lamps that were switched, or near which a body has frozen. */
  update({ night, covers }: Surroundings, lookout: Lookout): void {
    const { map } = this;
    const { lampRange } = this.settings;
    night?.lamps.forEach(({ position, isLit }, index) => {
      const shadows = covers.filter(({ center, radius }) => groundDistance(center, position) < lampRange + radius);
      const state = isLit ? `lit, ${shadows.length} bodies` : 'out';
      if (state === this.shown[index]) return;
      this.shown[index] = state;
      map.forEachNear(position, lampRange, (cell, x, z) => {
        map.cells[cell] = Math.round(255 * lookout.world.lights.at(lookout.pointOver({ x, z })));
      });
      map.texture.needsUpdate = true;
    });
  }
}

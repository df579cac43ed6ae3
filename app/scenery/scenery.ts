import { type BufferGeometry, Color, Fog, Group } from 'three';
import type { Ground } from '../../src/creatures/internal.js';
import { groundOf, type Level, readMap, type Tiles, tilesOf } from '../../src/framsbots/internal.js';
import type { HeightAt } from '../stage/pick.js';
import type { Stage } from '../stage/stage.js';
import { prefersReducedMotion } from '../ui/motion.js';
import { fence, lake, pennants, portals, WATER_LEVEL } from './edges.js';
import { GroundDecals } from './ground-decals.js';
import { lampsOf } from './lamps.js';
import { hillGeometry, landMesh, surroundGeometry, tileGeometry } from './land.js';
import { Lanterns } from './lanterns.js';
import { propsOf } from './props.js';
import { themeOf } from './themes.js';

export type Landscape = Pick<Level, 'mode' | 'size' | 'edge' | 'terrain' | 'map' | 'hunt'>;

const ONE_LEVEL_TILE: Tiles = { columns: 1, rows: 1, tiles: [{ along: 'x', start: 0, end: 0 }] };

function fieldGeometry({ terrain, map, size }: Landscape, { hills }: Ground): BufferGeometry {
  if (hills) return hillGeometry(hills);
  return tileGeometry(terrain === 'blocks' && map ? tilesOf(readMap(map)) : ONE_LEVEL_TILE, size);
}

/** Puts a level's land, edges, plants, light and haze on a stage, until `dispose`. */
export class Scenery {
  readonly ground: Ground;
  readonly heightAt: HeightAt;
  readonly lanterns: Lanterns;
  readonly decals: GroundDecals;
  private readonly group = new Group();
  private readonly stopAnimating: () => void;

  /** Throws an `InputError` if the map is not valid. */
  constructor(
    private readonly stage: Stage,
    landscape: Landscape,
  ) {
    const { size, edge } = landscape;
    const ground = groundOf(landscape);
    const theme = themeOf(landscape);
    const time = { value: 0 };
    this.ground = ground;
    this.heightAt = ground.heightAt;
    this.lanterns = new Lanterns(lampsOf(landscape), this.heightAt);

    this.decals = new GroundDecals(stage, edge === 'open' ? Number.POSITIVE_INFINITY : size / 2);
    const land = { theme, size, decals: this.decals };
    const field = landMesh(fieldGeometry(landscape, ground), { ...land, hills: ground.hills });
    field.castShadow = landscape.terrain !== 'flat';
    const surround = surroundGeometry(size, edge === 'teleport' ? 1 - WATER_LEVEL : undefined);
    this.group.add(field, landMesh(surround, land), propsOf(landscape, theme, this.heightAt), this.lanterns);
    if (edge === 'teleport') this.group.add(portals(size, time), lake(size, theme, time));
    else this.group.add(edge === 'fence' ? fence(size) : pennants(size));

    const { scene, daylight, orbit } = stage;
    const haze = new Fog(theme.haze);
    scene.add(this.group);
    scene.fog = haze;
    scene.background = new Color(theme.haze);
    for (const light of ['sun', 'sky'] as const) {
      daylight[light].color.set(theme[light][0]);
      daylight[light].intensity = theme[light][1];
    }
    this.stopAnimating = stage.onFrame((seconds) => {
      if (!prefersReducedMotion()) time.value += seconds;
      haze.near = 1.15 * orbit.getDistance() + 15;
      haze.far = 3 * haze.near + 40;
      return false;
    });
  }

  dispose(): void {
    this.stopAnimating();
    this.decals.dispose();
    this.stage.retire(this.group);
  }
}

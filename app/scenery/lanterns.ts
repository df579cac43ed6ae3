import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry,
} from 'three';
import type { HeightAt } from '../stage/pick.js';
import { LAMP_COLORS, type Lamps } from './lamps.js';

/** Of the middle of a lantern's glass over the ground, m. It hangs above every built-in creature. */
export const LANTERN_HEIGHT = 2.6;

/** The lamps of a night hunt, on their posts. */
export class Lanterns extends Group {
  private readonly glasses: MeshBasicMaterial[];

  constructor(lamps: Lamps, heightAt: HeightAt) {
    super();
    const iron = new MeshLambertMaterial({ color: 0x4a4370 });
    const post = new CylinderGeometry(0.09, 0.16, LANTERN_HEIGHT, 6).translate(0, LANTERN_HEIGHT / 2, 0);
    const cap = new ConeGeometry(0.42, 0.35, 6).translate(0, LANTERN_HEIGHT + 0.62, 0);
    const globe = new SphereGeometry(0.55, 12, 8).translate(0, LANTERN_HEIGHT, 0);
    this.glasses = lamps.map(([x, z]) => {
      const glass = new MeshBasicMaterial({ color: LAMP_COLORS.lit, fog: false });
      const lantern = new Group().add(new Mesh(post, iron), new Mesh(cap, iron), new Mesh(globe, glass));
      lantern.position.set(x, heightAt(x, z), z);
      this.add(lantern);
      return glass;
    });
  }

  show(lamps: readonly { isLit: boolean }[]): void {
    for (const [index, { isLit }] of lamps.entries())
      this.glasses[index].color.set(isLit ? LAMP_COLORS.lit : LAMP_COLORS.out);
  }
}

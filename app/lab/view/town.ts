import type { Agent } from 'packhunt';
import { BoxGeometry, Color, ConeGeometry, Group, Matrix4, MeshLambertMaterial, Vector3 } from 'three';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';
import type { Experiment } from '../scene.js';

const COLORS: Record<string, Color> = {
  teal: new Color(0x0b7f7c),
  violet: new Color(PALETTE.violet),
  watching: new Color(PALETTE.berry),
  house: new Color(0xf3e2c4),
  roof: new Color(0xe08a5c),
};
const TALL = new Vector3(1.3, 2.8, 1.3);

const matrix = new Matrix4();
const lit = (): MeshLambertMaterial => new MeshLambertMaterial({ flatShading: true });

/** The crowd and its houses, in three draw calls. */
export class Town extends Group {
  private readonly people = new Instances(new ConeGeometry(0.5, 1.3, 3, 1, true).translate(0, 0.65, 0), lit());

  constructor({ houses }: NonNullable<Experiment['town']>) {
    super();
    const walls = new Instances(new BoxGeometry(3, 3, 3), lit());
    const roofs = new Instances(new ConeGeometry(2.3, 1.2, 4, 1, true).rotateY(Math.PI / 4), lit());
    for (const { x, z } of houses) {
      walls.put(matrix.makeTranslation(x, 1.5, z), COLORS.house);
      roofs.put(matrix.makeTranslation(x, 3.6, z), COLORS.roof);
    }
    walls.castShadow = true;
    this.add(walls, roofs, this.people);
  }

  draw(crowd: Agent[], thief: Agent): void {
    this.people.reset();
    for (const agent of crowd) {
      const { position, forward } = agent;
      const isWatching = agent.sees(thief);
      matrix.makeRotationY(Math.atan2(forward.x, forward.z)).setPosition(position.x, 0, position.z);
      this.people.put(isWatching ? matrix.scale(TALL) : matrix, COLORS[isWatching ? 'watching' : agent.team]);
    }
  }
}

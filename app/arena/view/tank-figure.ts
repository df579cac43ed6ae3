import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PALETTE } from '../../stage/palette.js';
import type { Model } from '../sim/models.js';
import type { Tank } from '../sim/tank.js';

interface Look {
  color: number;
  scale: number;
  /** How far to the side each barrel is, and the height of the aerial, m. */
  barrels: number[];
  aerial: number;
}

/** The models differ in shape as well as in colour. */
const LOOKS: Record<Model['name'], Look> = {
  player: { color: PALETTE.sun, scale: 1, barrels: [0], aerial: 0 },
  gunner: { color: PALETTE.berry, scale: 1, barrels: [0], aerial: 0.8 },
  scout: { color: PALETTE.teal, scale: 0.85, barrels: [0], aerial: 2.2 },
  heavy: { color: PALETTE.violet, scale: 1.15, barrels: [-0.26, 0.26], aerial: 0.8 },
};

export const lookOf = ({ model }: Tank): Look => LOOKS[model.name];

const SIDES = [-1, 1];
const lying = (geometry: BufferGeometry): BufferGeometry => geometry.rotateX(Math.PI / 2);
const ball = (radius: number): BufferGeometry => new SphereGeometry(radius, 10, 7);

function part(color: number, shapes: BufferGeometry[]): Mesh<BufferGeometry, MeshLambertMaterial> {
  return Object.assign(new Mesh(mergeGeometries(shapes), new MeshLambertMaterial({ color })), { castShadow: true });
}

export class TankFigure extends Group {
  /** Each is set to 1, and fades by itself. */
  recoil = 0;
  flash = 0;
  private readonly hull = new Group();
  private readonly turret = new Group();
  private readonly painted: MeshLambertMaterial[];
  private readonly guns: Mesh;

  constructor(private readonly tank: Tank) {
    super();
    const { color, scale, barrels, aerial } = lookOf(tank);
    const tracks = SIDES.map((side) => lying(new CapsuleGeometry(0.4, 1.8, 3, 8)).translate(0.88 * side, 0.4, 0));
    const deck = part(color, [
      new BoxGeometry(1.5, 0.6, 2.2).translate(0, 0.6, 0),
      ...SIDES.map((side) => new BoxGeometry(0.62, 0.14, 1.7).translate(0.84 * side, 0.86, -0.1)),
    ]);
    const dome = part(color, [ball(0.8).scale(1, 0.75, 1).translate(0, 1.15, 0)]);
    const eyes = SIDES.map((side) => ball(0.27).translate(0.32 * side, 1.66, 0.36));
    const pupils = SIDES.map((side) => ball(0.15).translate(0.32 * side, 1.75, 0.51));
    const mast = new CylinderGeometry(0.04, 0.04, aerial, 4).translate(0, 1.5 + aerial / 2, -0.5);
    const collar = new CylinderGeometry(0.88, 0.88, 0.14, 14).translate(0, 1, 0);
    const barrelAt = (x: number): BufferGeometry[] => [
      lying(new CylinderGeometry(0.15, 0.18, 1.5, 8)).translate(x, 1.2, 1.2),
      lying(new CylinderGeometry(0.24, 0.24, 0.32, 8)).translate(x, 1.2, 1.9),
    ];
    this.guns = part(PALETTE.ink, barrels.flatMap(barrelAt));
    this.painted = [deck.material, dome.material];
    this.hull.add(part(PALETTE.ink, tracks), deck);
    this.turret.add(
      dome,
      this.guns,
      part(PALETTE.paper, [...eyes, ball(0.16).translate(0, 1.5 + aerial, -0.5)]),
      part(PALETTE.ink, [...pupils, mast, collar]),
    );
    this.add(this.hull, this.turret);
    this.scale.setScalar(scale);
  }

  update(seconds: number): void {
    const { position, forward } = this.tank.agent;
    this.recoil = Math.max(0, this.recoil - 4 * seconds);
    this.flash = Math.max(0, this.flash - 5 * seconds);
    this.position.set(position.x, 0, position.z);
    this.hull.rotation.y = Math.atan2(this.tank.hull.x, this.tank.hull.z);
    this.turret.rotation.y = Math.atan2(forward.x, forward.z);
    this.guns.position.z = -0.5 * this.recoil;
    for (const material of this.painted) material.emissive.setScalar(this.flash);
  }
}

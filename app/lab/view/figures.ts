import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  SphereGeometry,
} from 'three';
import { PALETTE } from '../../stage/palette.js';
import { DOOR_SWING, isObstacle, type Piece } from '../pieces.js';

function solid(geometry: BufferGeometry, color: number): Mesh<BufferGeometry, MeshLambertMaterial> {
  return Object.assign(new Mesh(geometry, new MeshLambertMaterial({ color })), { castShadow: true });
}

const ball = (radius: number, x: number, y: number, z: number): BufferGeometry =>
  new SphereGeometry(radius, 12, 8).translate(x, y, z);

function person(isGuard: boolean): Mesh[] {
  const eyes = [-0.22, 0.22].flatMap((x) => [
    solid(ball(0.2, x, 1.45, 0.48), 0xffffff),
    solid(ball(0.1, x, 1.48, 0.63), PALETTE.ink),
  ]);
  const body = new CapsuleGeometry(0.6, 0.8, 6, 16).translate(0, 1, 0);
  const dress = isGuard
    ? [
        solid(new ConeGeometry(0.55, 0.7, 14).translate(0, 2.15, 0), PALETTE.paper),
        solid(new CylinderGeometry(0.62, 0.62, 0.14, 16).translate(0, 0.8, 0), PALETTE.ink),
      ]
    : [
        solid(new CylinderGeometry(0.61, 0.63, 0.42, 16).translate(0, 1.45, 0), PALETTE.ink),
        solid(ball(0.45, 0, 1.1, -0.75), PALETTE.wood),
      ];
  return [solid(body, isGuard ? PALETTE.berry : PALETTE.sun), ...eyes, ...dress];
}

/** A box is one metre high, and is stretched to its height. */
function obstacle({ kind, width, height, depth, passes }: Piece): Mesh {
  const radius = width / 2;
  if (kind === 'ball') return solid(new IcosahedronGeometry(radius, 2).translate(0, height - radius, 0), 0x9a8fb5);
  const shape =
    kind === 'box'
      ? new BoxGeometry(width, 1, depth).translate(0, 0.5, 0)
      : new CapsuleGeometry(radius, height - radius, 6, 16).translate(0, (height - radius) / 2, 0);
  return solid(shape, passes > 0 ? PALETTE.ice : 0xe6cfae);
}

const post = (height: number): Mesh =>
  solid(new CylinderGeometry(0.1, 0.2, height, 8).translate(0, height / 2, 0), PALETTE.ink);

/** The first part is the one that a switch changes. */
function partsOf(piece: Piece): Object3D[] {
  const { kind, width, height, depth } = piece;
  switch (kind) {
    case 'guard':
    case 'thief':
      return person(kind === 'guard');
    case 'body':
      return [
        new Group()
          .add(...person(true))
          .translateY(0.55)
          .translateZ(1.2)
          .rotateX(-Math.PI / 2),
      ];
    case 'lamp':
      return [solid(ball(0.45, 0, height, 0), PALETTE.stone), post(height)];
    case 'spotlight':
      return [
        solid(new ConeGeometry(0.55, 1.1, 12).rotateX(-1.33).translate(0, height, 0), PALETTE.stone),
        post(height),
      ];
    case 'vase':
      return [
        new Group().add(
          solid(ball(0.55, 0, 0.55, 0), PALETTE.teal),
          solid(new CylinderGeometry(0.38, 0.2, 0.7, 10).translate(0, 1.25, 0), PALETTE.teal),
        ),
      ];
    case 'door': {
      const leaf = solid(new BoxGeometry(width, height, depth).translate(width / 2, height / 2, 0), PALETTE.wood);
      const jambs = [-1, 1].map((side) => post(height).translateX(side * (width / 2 + 0.1)));
      const lintel = solid(new BoxGeometry(width + 0.6, 0.2, 0.3).translate(0, height + 0.1, 0), PALETTE.ink);
      return [leaf.translateX(-width / 2), ...jambs, lintel];
    }
    default:
      return [obstacle(piece)];
  }
}

/** A piece, in 3D. */
export class Figure extends Group {
  constructor(piece: Piece) {
    super();
    this.name = piece.name;
    this.add(...partsOf(piece));
    this.traverse((part) => Object.assign(part.userData, { piece: piece.name }));
  }

  /** `isOn` lights a lamp, opens a door and topples a vase. */
  update(piece: Piece, isOn: boolean): void {
    const { kind, x, z, yaw, lift } = piece;
    const [part] = this.children;
    this.position.set(x, lift, z);
    this.rotation.y = (yaw * Math.PI) / 180;
    if (isObstacle(piece)) this.shapeObstacle(piece);
    if (kind === 'door') part.rotation.y = isOn ? (DOOR_SWING * Math.PI) / 180 : 0;
    if (kind === 'vase') {
      part.rotation.z = isOn ? Math.PI / 2 : 0;
      part.position.y = isOn ? 0.5 : 0;
    }
    if (kind === 'lamp' || kind === 'spotlight') {
      (part as Mesh<BufferGeometry, MeshLambertMaterial>).material.emissive.set(isOn ? PALETTE.sun : 0);
    }
  }

  private shapeObstacle({ kind, height, passes }: Piece): void {
    const mesh = this.children[0] as Mesh<BufferGeometry, MeshLambertMaterial>;
    const transparent = passes > 0 || kind === 'ball';
    if (kind === 'box') mesh.scale.y = height;
    mesh.castShadow = !transparent;
    mesh.material.needsUpdate = mesh.material.transparent !== transparent;
    Object.assign(mesh.material, { transparent, depthWrite: !transparent, opacity: 0.85 - 0.4 * passes });
  }
}

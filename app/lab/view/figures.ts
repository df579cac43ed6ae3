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
  SphereGeometry,
} from 'three';
import { PALETTE } from '../../stage/palette.js';
import { isAgent, type Piece } from '../pieces.js';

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

/** A piece, in 3D. */
export class Figure extends Group {
  constructor(piece: Piece) {
    super();
    this.name = piece.name;
    this.add(...(isAgent(piece) ? person(piece.kind === 'guard') : [obstacle(piece)]));
  }

  update(piece: Piece): void {
    const { kind, x, z, yaw, lift, height, passes } = piece;
    this.position.set(x, lift, z);
    this.rotation.y = (yaw * Math.PI) / 180;
    if (isAgent(piece)) return;
    const mesh = this.children[0] as Mesh<BufferGeometry, MeshLambertMaterial>;
    const transparent = passes > 0 || kind === 'ball';
    if (kind === 'box') mesh.scale.y = height;
    mesh.castShadow = !transparent;
    mesh.material.needsUpdate = mesh.material.transparent !== transparent;
    Object.assign(mesh.material, { transparent, depthWrite: !transparent, opacity: 0.85 - 0.4 * passes });
  }
}

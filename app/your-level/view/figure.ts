import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry,
} from 'three';
import { PALETTE } from '../../stage/palette.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Person } from '../sim/person.js';

/** Radians of waddle for each metre walked. */
const WADDLE = 5;
/** The share of its height that is left to one who keeps low. */
const CROUCH = 0.5;

const COATS = {
  guard: 0x6f8cff,
  biter: PALETTE.berry,
  thief: PALETTE.sun,
};

/** Drawn after the scenery and before the bodies, a silhouette shows only where a wall hides its body. */
const [SILHOUETTE_ORDER, BODY_ORDER] = [1, 2];

/** A guard or the thief, who faces +z. */
export class Figure extends Group {
  private readonly body = new Group();
  private walked = 0;

  constructor(kind: keyof typeof COATS, isArmed: boolean) {
    super();
    const coat = COATS[kind];
    const trunk = new CapsuleGeometry(0.4, 0.8, 5, 14).translate(0, 0.85, 0);
    const silhouette = new Mesh(
      trunk,
      new MeshBasicMaterial({ color: coat, depthFunc: GreaterDepth, depthWrite: false }),
    );
    silhouette.material.color.multiplyScalar(0.35);
    silhouette.renderOrder = SILHOUETTE_ORDER;
    this.add(this.body.add(silhouette));
    this.wear(trunk, coat);
    for (const side of [-1, 1]) {
      this.wear(new SphereGeometry(0.13, 8, 6).translate(0.15 * side, 1.3, 0.33), 0xffffff);
      this.wear(new SphereGeometry(0.065, 6, 5).translate(0.15 * side, 1.32, 0.43), PALETTE.ink);
    }
    if (isArmed) this.wear(new BoxGeometry(0.16, 0.2, 0.9).translate(-0.3, 1.1, 0.55), PALETTE.ink);
    if (kind === 'guard') {
      this.wear(new CylinderGeometry(0.4, 0.33, 0.24, 14).translate(0, 1.63, 0), 0x27348f);
      this.wear(new CylinderGeometry(0.26, 0.26, 0.05, 12).translate(0, 1.53, 0.3), PALETTE.paper);
    } else if (kind === 'biter') {
      this.wear(new ConeGeometry(0.26, 0.6, 8).rotateX(Math.PI / 2).translate(0, 1.05, 0.6), PALETTE.paper);
      for (const x of [-0.22, 0.22]) this.wear(new ConeGeometry(0.14, 0.4, 6).translate(x, 1.72, 0), PALETTE.ink);
    } else {
      this.wear(new CylinderGeometry(0.405, 0.415, 0.26, 14).translate(0, 1.3, 0), PALETTE.ink);
      this.wear(new SphereGeometry(0.32, 10, 8).translate(0, 0.95, -0.5), PALETTE.wood);
    }
  }

  follow(person: Person): void {
    if (person.isDown) {
      this.body.rotation.set(-Math.PI / 2, 0, 0);
      this.body.scale.set(1, 1, 0.6);
      this.body.position.y = 0.25;
      return;
    }
    const { feet, isCrouched } = person;
    const { forward } = person.agent;
    this.body.scale.y += 0.5 * ((isCrouched ? CROUCH : 1) - this.body.scale.y);
    const moved = Math.hypot(feet.x - this.position.x, feet.z - this.position.z);
    this.walked += moved;
    this.position.copy(feet);
    this.rotation.y = Math.atan2(forward.x, forward.z);
    const sway = moved > 0 && !prefersReducedMotion() ? Math.sin(WADDLE * this.walked) : 0;
    this.body.rotation.z += 0.5 * (0.12 * sway - this.body.rotation.z);
    this.body.position.y = Math.abs(this.body.rotation.z);
  }

  private wear(geometry: BufferGeometry, color: number): void {
    const part = new Mesh(geometry, new MeshLambertMaterial({ color }));
    part.renderOrder = BODY_ORDER;
    this.body.add(part);
  }
}

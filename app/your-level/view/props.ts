import type { Vector } from 'packhunt';
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  type Plane,
  RingGeometry,
  SphereGeometry,
} from 'three';
import { PALETTE } from '../../stage/palette.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import { DOOR_HEIGHT } from '../level.js';
import type { Heist } from '../sim/heist.js';
import type { AnyGame } from '../sim/modes.js';
import { LAMP_HEIGHT } from '../sim/setup.js';
import { GEM, LAMPLIGHT } from './colors.js';

const DOOR_SECONDS = 0.15;
const RIPPLE_SECONDS = 0.7;
const THROW_ARC = 0.8;

const flatRing = (inner: number, outer: number): BufferGeometry =>
  new RingGeometry(inner, outer, 40).rotateX(-Math.PI / 2);

/** Lamps, doors, gems, the way out, whatever is thrown, and the ripples of noises. */
export class Props extends Group {
  /** Each brings one prop up to date. */
  private readonly updates = new Set<(seconds: number) => void>();

  constructor(
    private readonly game: AnyGame,
    private readonly cut: Plane,
  ) {
    super();
    this.addLamps();
    this.addDoors();
    this.addThrown();
    if (game.mode === 'heist') this.addLoot(game);
  }

  update(seconds: number): void {
    for (const update of this.updates) update(seconds);
  }

  /** A ring that spreads to `radius` and fades. */
  ripple(centre: Vector, radius: number, color: number): void {
    const ring = this.put(flatRing(0.95, 1), centre, color);
    Object.assign(ring.material, { transparent: true, depthWrite: false });
    let age = 0;
    const spread = (seconds: number): void => {
      age += seconds / RIPPLE_SECONDS;
      ring.scale.setScalar(radius * Math.sqrt(prefersReducedMotion() ? 0.1 : age));
      ring.material.opacity = 0.7 * (1 - age);
      if (age < 1) return;
      this.updates.delete(spread);
      this.remove(ring);
      ring.geometry.dispose();
      ring.material.dispose();
    };
    this.updates.add(spread);
  }

  private put(geometry: BufferGeometry, position: Vector, color: number): Mesh<BufferGeometry, MeshBasicMaterial> {
    const mesh = new Mesh(geometry, new MeshBasicMaterial({ color, clippingPlanes: [this.cut] }));
    mesh.position.copy(position);
    this.add(mesh);
    return mesh;
  }

  private addLamps(): void {
    const post = new CylinderGeometry(0.04, 0.07, LAMP_HEIGHT, 6).translate(0, -LAMP_HEIGHT / 2, 0);
    const globe = new SphereGeometry(0.24, 12, 8);
    for (const lamp of this.game.lamps) {
      const { position } = lamp.options;
      this.put(post, position, PALETTE.ink);
      const { material } = this.put(globe, position, LAMPLIGHT);
      this.updates.add(() => material.color.set(lamp.options.enabled ? 0xfffbe8 : 0x8880b0));
    }
  }

  private addDoors(): void {
    for (const door of this.game.doors) {
      // The cut would open a taller leaf's top.
      const height = DOOR_HEIGHT - 0.45;
      const { size, yaw } = door.leaf.options;
      const frame = new Group();
      frame.position.copy(door.middle);
      frame.rotation.y = MathUtils.degToRad(yaw ?? 0);
      const leaves = [-1, 1].map((side) => {
        const leaf = new BoxGeometry(size.x / 2 - 0.02, height, 0.16).translate((-side * size.x) / 4, height / 2, 0);
        const mesh = new Mesh(leaf, new MeshLambertMaterial({ color: 0xa8603f, clippingPlanes: [this.cut] }));
        mesh.position.x = (side * size.x) / 2;
        return mesh;
      });
      this.add(frame.add(...leaves));
      this.updates.add((seconds) => {
        const change = ((door.isOpen ? -1 : 1) * seconds) / DOOR_SECONDS;
        for (const { scale } of leaves) scale.x = MathUtils.clamp(scale.x + change, 0.1, 1);
      });
    }
  }

  private addLoot({ level, gems, world }: Heist): void {
    this.put(flatRing(0.8, 1).translate(0, 0.05, 0), level.start, GEM);
    const material = new MeshLambertMaterial({
      color: GEM,
      emissive: 0x0a6f66,
      flatShading: true,
      clippingPlanes: [this.cut],
    });
    for (const gem of level.gems) {
      const mesh = new Mesh(new OctahedronGeometry(0.38).scale(1, 1.4, 1).translate(0, 0.9, 0), material);
      mesh.position.copy(gem);
      this.add(mesh);
      this.updates.add(() => {
        mesh.visible = gems.has(gem);
        mesh.rotation.y = prefersReducedMotion() ? 0.5 : 1.5 * world.time;
      });
    }
  }

  private addThrown(): void {
    const mesh = this.put(new SphereGeometry(0.12, 6, 5), this.game.level.start, PALETTE.paper);
    this.updates.add(() => {
      const { thrown } = this.game;
      mesh.visible = thrown !== undefined;
      if (!thrown) return;
      mesh.position.copy(thrown.from).lerp(thrown.to, thrown.flown);
      mesh.position.y += 4 * THROW_ARC * thrown.flown * (1 - thrown.flown);
    });
  }
}

import { cos, sin, subtract, type Vector } from '@packhunt/core/math';
import { copyToYUp } from './axes.js';
import type { Ground, Spot } from './ground.js';
import type { Address, Simulation } from './simulation.js';
import type { Species } from './species.js';

/** No muscle drives anything this fast, in m/s or rad/s; only a failing solver does. */
const DIVERGING_SPEED = 1000;
/** A part this far under the surface is inside the ground, not just pressed into it, m. */
const BURIED_DEPTH = 1;
/** A hard landing or a crash into a wall springs back sooner. */
const LONGEST_BURIAL_TICKS = 10;
const FREE_JOINT_QPOS = 7;
const FREE_JOINT_DOFS = 6;

/** One creature's physical body in a simulation. */
export class Body {
  /** Centre of mass. */
  readonly position: Vector = { x: 0, y: 0, z: 0 };
  /** x, y, z of each part. */
  readonly parts: Float64Array;
  /** A sphere about `position` that holds it now, m. */
  radius = 0;
  private solid = true;
  private buriedTicks = 0;
  private readonly address: Address;
  private readonly massShares: Float64Array;
  private readonly widestPart: number;

  constructor(
    readonly species: Species,
    private readonly simulation: Simulation,
    private readonly index: number,
    private readonly ground: Ground,
  ) {
    const { masses } = species.skeleton;
    const mass = masses.reduce((sum, each) => sum + each);
    this.address = simulation.addresses[index];
    this.parts = new Float64Array(3 * masses.length);
    this.massShares = Float64Array.from(masses, (each) => each / mass);
    this.widestPart = Math.max(...species.partRadii);
  }

  /** Puts it down at rest in its model's pose, turned left by `yaw` radians. Then update the shapes, and `read`. */
  setDown(spot: Spot, yaw: number): void {
    const { model, skeleton, center, partRadii } = this.species;
    const { firstQpos, firstDof, dofs } = this.address;
    const { qpos, qvel, warmStart } = this.simulation.views;
    const placed = (point: Vector): Vector => {
      const { x, y, z } = subtract(point, center);
      return { x: spot.x + x * cos(yaw) - y * sin(yaw), y: x * sin(yaw) + y * cos(yaw) - spot.z, z };
    };
    const lifts = model.parts.map((part, i) => {
      const { x, y, z } = placed(part.position);
      return this.ground.heightAt(x, -y) + partRadii[i] - z;
    });
    const root = placed(skeleton.links[0].pivot);
    qpos.fill(0, firstQpos, firstQpos + FREE_JOINT_QPOS + dofs - FREE_JOINT_DOFS);
    qpos.set([root.x, root.y, root.z + Math.max(...lifts), cos(yaw / 2), 0, 0, sin(yaw / 2)], firstQpos);
    qvel.fill(0, firstDof, firstDof + dofs);
    warmStart.fill(0, firstDof, firstDof + dofs);
  }

  /** Moves it as it is, speed and all. */
  shift({ x, y, z }: Vector): void {
    const { qpos } = this.simulation.views;
    const { firstQpos } = this.address;
    qpos[firstQpos] += x;
    qpos[firstQpos + 1] -= z;
    qpos[firstQpos + 2] += y;
    for (let at = 0; at < this.parts.length; at += 3) {
      this.parts[at] += x;
      this.parts[at + 1] += y;
      this.parts[at + 2] += z;
    }
    this.measure();
  }

  retire(solid: boolean): void {
    this.simulation.retire(this.index, this.species.skeleton.links.length);
    this.solid = false;
    this.setSolid(solid);
  }

  /** Whether it blocks the living, once it has retired. */
  setSolid(solid: boolean): void {
    if (solid !== this.solid) this.simulation.setSolid(this.index, this.species.skeleton.links.length, solid);
    this.solid = solid;
  }

  isDiverging(): boolean {
    const { qvel } = this.simulation.views;
    for (let dof = this.address.firstDof, end = dof + this.address.dofs; dof < end; dof++) {
      if (!(Math.abs(qvel[dof]) < DIVERGING_SPEED)) return true;
    }
    return false;
  }

  /** Whether it has gone through the ground, as a long fall down a steep slope can do in one step. Call once a tick. */
  hasSunk(): boolean {
    this.buriedTicks = this.isBuried() ? this.buriedTicks + 1 : 0;
    return this.buriedTicks > LONGEST_BURIAL_TICKS;
  }

  /** Takes its pose from the engine. */
  read(): void {
    const { geomPositions } = this.simulation.views;
    const { geoms } = this.address;
    for (let part = 0; part < geoms.length; part++) copyToYUp(geomPositions, 3 * geoms[part], this.parts, 3 * part);
    this.measure();
  }

  /** Sets each hinge's target: the state of its muscle, a neuron's output, times that muscle's range. */
  drive(outputs: Float64Array, muscles: Int32Array, ranges: Float64Array): void {
    const { ctrl } = this.simulation.views;
    const { firstActuator } = this.address;
    for (let i = 0; i < muscles.length; i++) ctrl[firstActuator + i] = outputs[muscles[i]] * ranges[i];
  }

  /** Height of a part's underside above the ground, m. */
  heightOf(part: number): number {
    const { parts } = this;
    return (
      parts[3 * part + 1] - this.species.partRadii[part] - this.ground.heightAt(parts[3 * part], parts[3 * part + 2])
    );
  }

  /** Which way is up for a part, in its model's axes: 0, 0, 1 while it lies as it was grown. */
  upOf(part: number): Vector {
    const { linkTurns: q } = this.simulation.views;
    const at = 4 * this.address.bodies[part];
    const [w, x, y, z] = [q[at], q[at + 1], q[at + 2], q[at + 3]];
    return { x: 2 * (x * z - w * y), y: 2 * (y * z + w * x), z: 1 - 2 * (x * x + y * y) };
  }

  /** Writes each part's turn from its model's pose as a quaternion x, y, z, w, with y up. */
  writeTurns(target: Float32Array, offset: number): void {
    const { linkTurns } = this.simulation.views;
    const { bodies } = this.address;
    for (let part = 0; part < bodies.length; part++) {
      copyToYUp(linkTurns, 4 * bodies[part] + 1, target, offset + 4 * part);
      target[offset + 4 * part + 3] = linkTurns[4 * bodies[part]];
    }
  }

  private isBuried(): boolean {
    const { x, y, z } = this.position;
    if (y > this.ground.heightAt(x, z) - BURIED_DEPTH) return false;
    // The centre of a body that is draped over a ridge, or wrapped round a pillar, is under the surface too.
    const buried = this.species.partRadii.filter((radius, part) => this.heightOf(part) + radius < -BURIED_DEPTH);
    return 2 * buried.length > this.species.partRadii.length;
  }

  private measure(): void {
    const { parts, massShares, position } = this;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let part = 0; part < massShares.length; part++) {
      x += massShares[part] * parts[3 * part];
      y += massShares[part] * parts[3 * part + 1];
      z += massShares[part] * parts[3 * part + 2];
    }
    let farthest = 0;
    for (let at = 0; at < parts.length; at += 3) {
      const dx = parts[at] - x;
      const dy = parts[at + 1] - y;
      const dz = parts[at + 2] - z;
      farthest = Math.max(farthest, dx * dx + dy * dy + dz * dz);
    }
    position.x = x;
    position.y = y;
    position.z = z;
    this.radius = Math.sqrt(farthest) + this.widestPart;
  }
}

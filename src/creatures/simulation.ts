import type { MjData, MjModel } from '@mujoco/mujoco';
import { InputError } from '../input/input-error.js';
import type { Engine } from './engine.js';
import type { Ground } from './ground.js';
import { bodyXml, linkName, partName } from './mjcf/body.js';
import { STICK_BIT } from './mjcf/collision-bits.js';
import { sceneXml } from './mjcf/scene.js';
import type { Species } from './species.js';

/** Inertia so great that nothing moves it. */
const IMMOVABLE = 1e10;

/** Windows into the engine's memory, z up. */
export interface Views {
  qpos: Float64Array;
  qvel: Float64Array;
  warmStart: Float64Array;
  ctrl: Float64Array;
  geomPositions: Float64Array;
  /** w, x, y, z of each link's turn from its model's pose. */
  linkTurns: Float64Array;
}

/** Where one creature's numbers lie in the engine's arrays. */
export interface Address {
  firstBody: number;
  firstQpos: number;
  firstDof: number;
  dofs: number;
  firstActuator: number;
  /** By part. */
  geoms: number[];
  /** By part: the body that carries it. */
  bodies: number[];
}

function scratchMemory({ blocks, ramps }: Ground, population: readonly Species[]): number {
  const links = population.reduce((sum, { skeleton }) => sum + skeleton.links.length, 0);
  const parts = population.reduce((sum, { model }) => sum + model.parts.length + model.joints.length, 0);
  // The broad phase needs room for every pair of bodies; contacts and the solver, a share for each shape.
  return 2 ** 18 + 4 * links * links + 24_000 * parts + 1_000 * (blocks.length + ramps.length);
}

const refusal = (what: string, error: unknown): InputError =>
  new InputError(`the physics engine cannot ${what} it: ${error instanceof Error ? error.message : error}`);

/** A compiled MuJoCo model and its state. Nothing in it is garbage collected: call `dispose`. */
export class Simulation {
  readonly addresses: Address[];
  private readonly model: MjModel;
  private readonly data: MjData;
  private cachedViews: Views;

  constructor(
    private readonly engine: Engine,
    ground: Ground,
    population: readonly Species[],
  ) {
    if (!engine?.MjModel) throw new TypeError('the engine must be what `await loadEngine()` gives');
    const origin = { x: 0, y: 0, z: 0 };
    const bodies = population.map(({ model, skeleton, physics }, i) => bodyXml(model, skeleton, physics, i, origin));
    const { physics } = population[0];
    const xml = sceneXml({ name: 'habitat', physics, ground, bodies, memory: scratchMemory(ground, population) });
    try {
      this.model = engine.MjModel.from_xml_string(xml);
    } catch (error) {
      throw refusal('build', error);
    }
    this.data = new engine.MjData(this.model);
    this.cachedViews = this.openViews();
    let firstActuator = 0;
    this.addresses = population.map((species, index) => {
      const address = this.locate(species, index, firstActuator);
      firstActuator += bodies[index].actuators.length;
      return address;
    });
  }

  /** Do not keep them: they go stale whenever the engine's memory grows. */
  get views(): Views {
    if (this.cachedViews.qpos.length === 0) this.cachedViews = this.openViews();
    return this.cachedViews;
  }

  /** Throws an `InputError` if more shapes overlap than its memory was sized for. */
  step(): void {
    try {
      this.engine.mj_step(this.model, this.data);
    } catch (error) {
      throw refusal('run', error);
    }
  }

  /** Brings the positions of shapes up to date after `qpos` was written. */
  updateShapes(): void {
    this.engine.mj_kinematics(this.model, this.data);
  }

  /** Stops a creature for good. It soon falls asleep, and then costs little. It blocks no one until `setSolid`. */
  retire(creature: number, links: number): void {
    const { model } = this;
    const { firstBody, firstDof, dofs } = this.addresses[creature];
    const lastBody = firstBody + links - 1;
    const contypes: Int32Array = model.geom_contype;
    const conaffinities: Int32Array = model.geom_conaffinity;
    const endGeom = model.body_geomadr[lastBody] + model.body_geomnum[lastBody];
    for (let geom = model.body_geomadr[firstBody]; geom < endGeom; geom++) {
      conaffinities[geom] = conaffinities[geom] === 0 ? 0 : STICK_BIT;
      contypes[geom] = 0;
    }
    model.body_contype.fill(0, firstBody, lastBody + 1);
    this.setSolid(creature, links, false);
    model.dof_armature.fill(IMMOVABLE, firstDof, firstDof + dofs);
    model.tree_sleep_policy[creature] = this.engine.mjtSleepPolicy.mjSLEEP_ALLOWED.value;
    this.views.qvel.fill(0, firstDof, firstDof + dofs);
    this.views.warmStart.fill(0, firstDof, firstDof + dofs);
  }

  /** Whether a retired creature blocks the living. One that does not is left out of the search for collisions. */
  setSolid(creature: number, links: number, solid: boolean): void {
    const { firstBody } = this.addresses[creature];
    this.model.body_conaffinity.fill(solid ? STICK_BIT : 0, firstBody, firstBody + links);
  }

  dispose(): void {
    this.data.delete();
    this.model.delete();
  }

  private openViews(): Views {
    const { qpos, qvel, qacc_warmstart, ctrl, geom_xpos, xquat } = this.data;
    return { qpos, qvel, warmStart: qacc_warmstart, ctrl, geomPositions: geom_xpos, linkTurns: xquat };
  }

  private locate({ skeleton }: Species, creature: number, firstActuator: number): Address {
    const { engine, model } = this;
    const { mjOBJ_BODY, mjOBJ_GEOM } = engine.mjtObj;
    const firstBody = engine.mj_name2id(model, mjOBJ_BODY.value, linkName(creature, 0));
    const geoms = skeleton.masses.map((_, part) =>
      engine.mj_name2id(model, mjOBJ_GEOM.value, partName(creature, part)),
    );
    const bodyOfGeom: Int32Array = model.geom_bodyid;
    return {
      firstBody,
      firstQpos: model.jnt_qposadr[model.body_jntadr[firstBody]],
      firstDof: model.body_dofadr[firstBody],
      dofs: model.tree_dofnum[creature],
      firstActuator,
      geoms,
      bodies: geoms.map((geom) => bodyOfGeom[geom]),
    };
  }
}

import type { MjData, MjModel } from '@mujoco/mujoco';
import { InputError } from '../input/input-error.js';
import type { Engine } from './engine.js';
import type { Ground } from './ground.js';
import { bodyXml, linkName, partName } from './mjcf/body.js';
import { STICK_BIT } from './mjcf/collision-bits.js';
import { sceneXml } from './mjcf/scene.js';
import { scratchMemory } from './scratch-memory.js';
import type { Species } from './species.js';

/** Inertia so great that nothing moves it. */
const IMMOVABLE = 1e10;
/** The engine's counts of warnings only rise, and reading them in every step would slow a lone creature by a tenth. */
const STEPS_PER_WARNING_CHECK = 10;
const TOO_MANY_CONTACTS =
  'there are more contacts than fit in its memory; use fewer or smaller creatures, or a coarser map';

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

const refusal = (what: string, error: unknown): InputError =>
  new InputError(`the physics engine cannot ${what} it: ${error instanceof Error ? error.message : error}`);

/** A compiled MuJoCo model and its state. Nothing in it is garbage collected: call `dispose`. */
export class Simulation {
  readonly addresses: Address[];
  private readonly model: MjModel;
  private readonly data: MjData;
  private cachedViews: Views;
  private steps = 0;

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
    if (++this.steps % STEPS_PER_WARNING_CHECK === 0 && this.hasDroppedContacts())
      throw refusal('run', TOO_MANY_CONTACTS);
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

  /** The engine's other warnings are all of a diverging body, which a habitat finds and mends by itself. */
  private hasDroppedContacts(): boolean {
    const { mjWARN_CONTACTFULL, mjWARN_CNSTRFULL } = this.engine.mjtWarning;
    // The list belongs to the data, and must not be deleted; each item is a copy, and must be.
    const warnings = this.data.warning;
    let count = 0;
    for (const kind of [mjWARN_CONTACTFULL, mjWARN_CNSTRFULL]) {
      const warning = warnings.get(kind.value);
      count += warning?.number ?? 0;
      warning?.delete();
    }
    return count > 0;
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

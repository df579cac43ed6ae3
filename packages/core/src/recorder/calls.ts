// Makes a log's calls again. Their arguments may come from a file, so each goes through the library's own checks.

import { isAbsent, listOf, object, oneOf, refuse, text, whole } from '../fields/checks.js';
import { checkMesh, SHAPE_CHECKS } from '../geometry/obstacle-options.js';
import type { TileMap } from '../geometry/obstacles.js';
import { Triangles } from '../geometry/triangles.js';
import type { Floor } from '../navigation/floor/floor.js';
import { routeSound } from '../navigation/route-sound.js';
import { checkSettings, type SenseSettings } from '../senses/settings.js';
import type { Thing } from '../senses/things/things.js';
import { configure, replaceSettings } from '../state/roster.js';
import type { TeamException } from '../state/team-table.js';
import type { Agent } from '../world/agent.js';
import { stateOf, type WorldState } from '../world/state.js';
import type { Candidate } from '../world/types.js';
import type { World } from '../world/world.js';
import type { Answers } from './answers.js';

type Fields = Record<string, unknown>;

/** What calls name by index. */
export interface Props {
  cornersOf(mesh: number): unknown;
  floorAt(index: number): Floor;
}

const checkShape = oneOf(...(Object.keys(SHAPE_CHECKS) as (keyof typeof SHAPE_CHECKS)[]));

export class Caller {
  readonly #state: WorldState;
  /** By index in the reel, or by minus the id of an obstacle of the snapshot. */
  readonly #meshes = new Map<number, Triangles>();

  constructor(
    private readonly world: World,
    private readonly answers: Answers,
    private readonly props: Props,
  ) {
    this.#state = stateOf(world);
    for (const { id, contents } of this.#state.store.listed) {
      if (contents instanceof Triangles) this.#meshes.set(-id, contents);
    }
  }

  agent(id: unknown): Agent {
    return this.#state.savedMember(id as number, 'agent').agent as Agent;
  }

  call([name, ...args]: [string, ...unknown[]]): void {
    if (!Object.hasOwn(this.#calls, name)) refuse('call', 'one that this version knows', name);
    this.#calls[name](...(args as never[]));
  }

  readonly #calls: Record<string, (...args: never[]) => unknown> = {
    add: (id: number, data: unknown, options: Fields) => {
      const agent = this.world.add({ ...this.#withFunctions(options), data } as never);
      if (agent.id !== id) refuse('agent', `the next id, ${agent.id}`, id);
    },
    /** Gives an agent of the first snapshot its name and its functions, with no effect on what it knows. */
    adopt: (id: number, data: unknown, _team: string, parts: Fields) => {
      const member = this.#state.savedMember(id, 'agent');
      member.agent.data = data ?? undefined;
      replaceSettings(this.#state, member, this.#replacing(member.settings, parts));
    },
    configure: (id: number, parts: Fields) => {
      const member = this.#state.savedMember(id, 'agent');
      const settings = this.#replacing(member.settings, parts);
      this.#state.change((state) => configure(state, member, settings));
    },
    remove: (id: number) => this.world.remove(this.agent(id)),
    teleport: (id: number, position: never, velocity: never) =>
      this.agent(id).teleport(position, undefined, velocity ?? undefined),
    light: (id: number, light: number) => Object.assign(this.agent(id), { light }),
    remember: (id: number, other: number, news: never) => this.agent(id).remember(this.agent(other), news),
    forget: (id: number, other: number) => this.agent(id).forget(this.agent(other)),
    target: (id: number, other: number) => Object.assign(this.agent(id), { target: this.#maybeAgent(other) }),
    restartAlarm: (id: number) => this.agent(id).restartAlarm(),
    hit: (victim: number, attacker: number, position: never) =>
      this.world.hit({ victim: this.agent(victim), attacker: this.#maybeAgent(attacker), position }),
    sound: (maker: number, sound: Fields) => this.world.sound({ ...sound, maker: this.#maybeAgent(maker) } as never),

    teams: (exceptions: TeamException[]) => {
      const { teams } = this.#state;
      for (const { team, other, attitude } of exceptions) teams.set(team, other, attitude, { mutual: false });
      // An attitude may have been changed and changed back.
      teams.changed = true;
    },
    ambient: (ambient: number) => Object.assign(this.world.lights, { ambient }),
    setLamp: (id: number, options?: Fields) => {
      const { lamps } = this.#state.systems.light;
      const lamp = lamps.listed.get(whole(id, 'lamp'));
      if (isAbsent(options)) lamp && lamps.set(lamp, undefined);
      else if (lamp) lamp.update({ direction: null, ...options });
      else lamps.create(options, id);
      lamps.listed.nextId = Math.max(lamps.listed.nextId, id + 1);
    },
    setThing: (id: number, options?: Fields) => {
      const { things, obstacles } = this.world;
      if (isAbsent(options)) return things.remove(this.#thing(id));
      const settings = { ...options, obstacle: obstacles.get(options.obstacle as number) ?? null };
      const thing = things.get(whole(id, 'thing'));
      return thing ? thing.update(settings) : this.#state.systems.things.create(settings, id);
    },
    tell: (id: number, who: number | string) => this.#thing(id).tell(typeof who === 'string' ? who : this.agent(who)),

    setObstacle: (id: number, shape: string, options: Fields, contents: unknown) =>
      this.#setObstacle(whole(id, 'obstacle'), shape, options, contents),
    removeObstacle: (id: number) => {
      const { store } = this.#state;
      const obstacle = store.listed.get(whole(id, 'obstacle'));
      if (obstacle) store.delete(obstacle);
      store.listed.nextId = Math.max(store.listed.nextId, id + 1);
    },
    labelObstacle: (id: number, data: unknown) => this.world.obstacles.get(id)?.update({ data }),
    setSolid: (id: number, column: number, row: number, solid: boolean) => {
      const map = this.world.obstacles.get(id);
      (map?.shape === 'tiles' ? (map as TileMap) : refuse('obstacle', 'a tile map', id)).setSolid(column, row, solid);
    },
    routeSound: (index: number, alerts: boolean, doors: boolean[]) => {
      this.#state.ways = undefined;
      if (isAbsent(index)) return;
      const floor = this.props.floorAt(index);
      routeSound(this.world, floor, { alerts });
      for (const [i, door] of floor.doors.entries()) door.open = doors[i];
    },

    // These two are for the reader, and change nothing.
    order() {},
    note() {},
  };

  #maybeAgent(id: unknown): Agent | undefined {
    return isAbsent(id) ? undefined : this.agent(id);
  }

  #thing(id: number): Thing {
    return this.world.things.get(id) ?? refuse('thing', 'the id of a thing', id);
  }

  /** Each part that is given replaces the old one as a whole, and the others stay the very same objects. */
  #replacing(before: SenseSettings, parts: Fields): SenseSettings {
    const checked = checkSettings({ team: before.team, ...this.#withFunctions(parts) }, 'settings');
    const keys = Object.keys(parts) as (keyof SenseSettings)[];
    return { ...before, ...Object.fromEntries(keys.map((key) => [key, checked[key]])) };
  }

  readonly #score = ({ agent, target }: Candidate): unknown => this.answers.about('score', agent, target) ?? 0;
  readonly #filter = (agent: Agent, ally: Agent): boolean => this.answers.about('filter', agent, ally) !== 0;
  readonly #detect = (agent: Agent, other: Agent): unknown => {
    const answer = this.answers.about('detect', agent, other);
    return typeof answer === 'number' ? answer !== 0 : answer;
  };

  #withFunctions(parts: Fields): Fields {
    const { targeting, communicator, sensors } = object(parts, 'settings') as Record<string, Fields | undefined>;
    return {
      ...parts,
      targeting: targeting && { ...targeting, score: targeting.score && this.#score },
      communicator: communicator && { ...communicator, filter: communicator.filter && this.#filter },
      sensors: sensors && listOf(object)(sensors, 'sensors').map((sensor) => ({ ...sensor, detect: this.#detect })),
    };
  }

  /** `contents` is absent if they are as they were: else the index of a mesh, or a 1 or a 0 for each tile. */
  #setObstacle(id: number, givenShape: string, fields: Fields, contents: unknown): void {
    const { store } = this.#state;
    const shape = checkShape(givenShape, 'shape');
    const old = store.listed.get(id);
    if (old && old.shape !== shape) refuse('shape', `that of obstacle ${id}`, shape);
    const options: Fields = { ...fields, owner: this.#maybeAgent(fields.owner) };
    if (shape === 'tiles' && old && isAbsent(contents)) options.isSolid = (old.material as Fields).isSolid;
    else if (shape === 'tiles') {
      const tiles = text(contents, 'tiles');
      options.isSolid = (column: number, row: number) => tiles[row * (fields.columns as number) + column] === '1';
    }
    const mesh = shape === 'mesh' && !(old && isAbsent(contents)) ? this.#meshAt(contents as number) : undefined;
    if (old) old.assign(SHAPE_CHECKS[shape](options, '') as never, mesh ?? old.contents);
    else store.create(shape, options, mesh, id);
  }

  #meshAt(index: number): Triangles {
    const mesh =
      this.#meshes.get(index) ?? new Triangles(...checkMesh(this.props.cornersOf(whole(index, 'mesh')), undefined));
    this.#meshes.set(index, mesh);
    return mesh;
  }
}

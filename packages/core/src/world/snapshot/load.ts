import { Alarm } from '../../alerting/communicator.js';
import { checkMesh } from '../../geometry/obstacle-options.js';
import { PREVIOUS, VELOCITY } from '../../geometry/poses.js';
import { Triangles } from '../../geometry/triangles.js';
import { Point } from '../../math/frame.js';
import { ArgumentError, object, refuse } from '../../validate/checks.js';
import { checkSettings } from '../check-settings.js';
import { AgentHandle } from '../handle.js';
import type { Member } from '../member.js';
import { applySettings, join } from '../roster.js';
import type { State } from '../state.js';
import { FLAGS, INTEGERS, TARGET, UNDECIDED } from '../traits.js';
import { stateOf, World, type WorldOptions } from '../world.js';
import { checkSaved, FORMAT, INFINITY, type Saved, type SavedAgent, type Snapshot, VERSION } from './format.js';

/** Runs `load` on each item of a list, and puts the item's path in front of any complaint. */
function each<T, R>(items: T[], field: string, load: (item: T) => R): R[] {
  return items.map((item, i) => {
    try {
      return load(item);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      throw new ArgumentError(`${field}[${i}].${error.field}`, error.message.slice(error.field.length + 1));
    }
  });
}

const member = (state: State, id: number, field: string): Member =>
  state.members.get(id) ?? refuse(field, 'the id of a saved agent', id);

const maybeMember = (state: State, id: number | undefined, field: string): Member | undefined =>
  id === undefined ? undefined : member(state, id, field);

/** Only the fields of a part, such as `sight.range`, can be infinite. A team may well be called "Infinity". */
function withInfinities(settings: Record<string, unknown>): Record<string, unknown> {
  const revive = (part: object): object =>
    Object.fromEntries(Object.entries(part).map(([key, value]) => [key, value === INFINITY ? Infinity : value]));
  const isPart = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value);
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [key, isPart(value) ? revive(value) : value]),
  );
}

function loadBody(state: State, saved: SavedAgent): void {
  if (saved.id < state.nextAgentId) refuse('id', 'higher than the one before', saved.id);
  state.nextAgentId = saved.id + 1;
  const settings = checkSettings(withInfinities(saved.settings), 'settings');
  const self = join(state, saved.id, saved.position, saved.forward, settings);
  self.agent = new AgentHandle(state, self);
  applySettings(state, self, settings);
  state.poses.write(self.slot, PREVIOUS, saved.previous);
  state.poses.write(self.slot, VELOCITY, saved.velocity);
}

function loadMind(state: State, saved: SavedAgent): void {
  const { memories } = state;
  const self = member(state, saved.id, 'id');
  const other = (id: number, field: string): Member =>
    id === saved.id ? refuse(field, 'the id of another agent', id) : member(state, id, field);
  const known = new Set<number | undefined>();
  each(saved.memories, 'memories', ({ of, memory, learned, seen }) => {
    if (known.has(of)) refuse('of', 'the id of an agent not yet listed', of);
    known.add(of);
    const record = memories.create(self.slot, other(of, 'of').slot);
    memories.write(record, memory, learned);
    memories.setSeen(record, seen);
  });
  if (saved.target !== undefined && !known.has(saved.target))
    refuse('target', 'the id of one it remembers', saved.target);
  self.target = maybeMember(state, saved.target, 'target');
  self.isTargetHeld = saved.isTargetHeld && !!self.target;
  state.traits.integers[INTEGERS * self.slot + TARGET] = self.target?.slot ?? -1;
  if (!saved.isUndecided) state.traits.integers[INTEGERS * self.slot + FLAGS] &= ~UNDECIDED;
  self.lookedAt = saved.lookedAt;
  self.noise = saved.noise;
  self.alarm = saved.alarm && Object.assign(new Alarm(0), saved.alarm);
  each(saved.meters, 'meters', ({ of, level, position, suspicious }) =>
    self.meters?.set(other(of, 'of'), { level, position: new Point().copy(position), suspicious, shows: false }),
  );
  const scans = each(saved.scans, 'scans', ({ source, checkedAt, inside }) => {
    return [source, { checkedAt, inside: new Set(inside.map((id) => other(id, 'inside'))) }] as const;
  });
  // Readings wait here for the user's own sensors to be attached again.
  if (scans.length > 0) state.scanners.add(self);
  if (scans.length > 0) self.scans = new Map(scans);
}

function loadObstacles(state: State, saved: Saved): void {
  const { store } = state;
  const meshes = each(
    saved.meshes,
    'snapshot.meshes',
    (mesh) => new Triangles(...checkMesh(mesh.positions, undefined)),
  );
  each(saved.obstacles, 'snapshot.obstacles', ({ id, shape, options, owner, mesh }) => {
    if (id < store.nextId) refuse('id', 'higher than the one before', id);
    const triangles =
      shape === 'mesh' ? (meshes[mesh ?? -1] ?? refuse('mesh', 'the index of a mesh', mesh)) : undefined;
    store.create(shape, { ...options, owner: maybeMember(state, owner, 'owner')?.agent }, triangles, id);
  });
  store.nextId = Math.max(store.nextId, saved.nextObstacleId);
}

/** Brings back what `saveWorld` returned. Listeners, functions and `data` are not saved: attach them again. */
export function loadWorld<Data = unknown>(
  snapshot: Snapshot,
  options: Pick<WorldOptions<Data>, 'raycast'> = {},
): World<Data> {
  const world = new World(options);
  const state = stateOf(world);
  const { format, version } = object(snapshot, 'snapshot');
  if (format !== FORMAT) refuse('snapshot.format', `"${FORMAT}"`, format);
  if (version !== VERSION) refuse('snapshot.version', `${VERSION} (a later one needs a later packhunt)`, version);
  const saved = checkSaved(snapshot, 'snapshot');
  if (saved.hasRaycast && !options.raycast) throw new ArgumentError('raycast', 'is needed, as the saved world had one');
  state.time = saved.time;
  state.random.state = saved.random >>> 0;
  for (const { team, other, attitude } of saved.teams) state.teams.set(team, other, attitude, { mutual: false });
  state.teams.changed = saved.haveTeamsChanged;
  each(saved.agents, 'snapshot.agents', (agent) => loadBody(state, agent));
  each(saved.agents, 'snapshot.agents', (agent) => loadMind(state, agent));
  state.nextAgentId = Math.max(state.nextAgentId, saved.nextAgentId);
  state.nextSignalId = saved.nextSignalId;
  loadObstacles(state, saved);
  state.signals = each(saved.signals, 'snapshot.signals', (signal) => ({
    ...signal,
    from: maybeMember(state, signal.from, 'from'),
    to: member(state, signal.to, 'to'),
    target:
      signal.target === signal.to
        ? refuse('target', 'another agent', signal.to)
        : member(state, signal.target, 'target'),
  }));
  state.sounds = each(saved.sounds, 'snapshot.sounds', (sound) => ({
    ...sound,
    maker: maybeMember(state, sound.maker, 'maker'),
  }));
  return world;
}

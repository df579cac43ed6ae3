import { HEADING, PREVIOUS, VELOCITY } from '../../geometry/poses.js';
import type { Triangles } from '../../geometry/triangles.js';
import type { Agent } from '../agent.js';
import { byId, type Member } from '../member.js';
import type { State } from '../state.js';
import { FLAGS, INTEGERS, UNDECIDED } from '../traits.js';
import { stateOf, type World } from '../world.js';
import { FORMAT, INFINITY, type Saved, type SavedAgent, type Snapshot, VERSION } from './format.js';

const bySubject = (a: { of: number }, b: { of: number }): number => a.of - b.of;

function saveAgent(state: State, member: Member): SavedAgent {
  const { poses, memories, bySlot } = state;
  const { id, slot, settings, isTargetHeld, lookedAt, noise, alarm } = member;
  return {
    id,
    settings: { ...settings, sensors: undefined },
    position: state.positionOf(member),
    forward: poses.read(slot, HEADING),
    previous: poses.read(slot, PREVIOUS),
    velocity: poses.read(slot, VELOCITY),
    target: member.target?.id,
    isTargetHeld,
    isUndecided: (state.traits.integers[INTEGERS * slot + FLAGS] & UNDECIDED) !== 0,
    lookedAt,
    memories: memories
      .heldBy(slot)
      .map((record) => ({
        of: bySlot[memories.subject(record)].id,
        memory: memories.read(record),
        learned: memories.learned(record),
        seen: memories.isSeen(record),
      }))
      .sort(bySubject),
    meters: Array.from(member.meters ?? [], ([{ id: of }, { level, position, suspicious }]) => ({
      of,
      level,
      position,
      suspicious,
    })).sort(bySubject),
    scans: Array.from(member.scans ?? [], ([source, { checkedAt, inside }]) => ({
      source,
      checkedAt,
      inside: [...inside].sort(byId).map((other) => other.id),
    })),
    noise,
    alarm,
  };
}

/** The whole state of a world as plain data, fit for `JSON.stringify`. */
export function saveWorld(world: World): Snapshot {
  const state = stateOf(world);
  state.assertIdle();
  const meshes = new Map<Triangles, number>();
  const obstacles = Array.from(state.store.listed.values(), ({ id, shape, material, triangles }) => {
    if (triangles && !meshes.has(triangles)) meshes.set(triangles, meshes.size);
    const options = { ...material, owner: undefined, data: undefined };
    return { id, shape, options, owner: (material.owner as Agent)?.id, mesh: triangles && meshes.get(triangles) };
  });
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    time: state.time,
    random: state.random.state,
    nextAgentId: state.nextAgentId,
    nextObstacleId: state.store.nextId,
    nextSignalId: state.nextSignalId,
    teams: [...state.teams.exceptions].flatMap(([team, row]) =>
      Array.from(row, ([other, attitude]) => ({ team, other, attitude })),
    ),
    haveTeamsChanged: state.teams.changed,
    hasRaycast: state.rays.test && true,
    agents: Array.from(state.members.values(), (member) => saveAgent(state, member)),
    meshes: [],
    obstacles,
    signals: state.signals.map(({ id, from, to, target, memory, position, speed, reach, secondsLeft }) => ({
      ...{ id, from: from?.id, to: to.id, target: target.id },
      ...{ memory, position, speed, reach, secondsLeft },
    })),
    sounds: state.sounds.map(({ position, loudness, tag, maker }) => ({
      position,
      loudness: loudness as number,
      tag,
      maker: maker?.id,
    })),
  };
  // A trip through JSON copies everything, and drops functions and absent fields.
  const copy: Saved = JSON.parse(JSON.stringify(saved, (_, value) => (value === Infinity ? INFINITY : value)));
  copy.meshes = Array.from(meshes.keys(), ({ corners }) => ({ positions: Array.from(corners) }));
  return copy;
}

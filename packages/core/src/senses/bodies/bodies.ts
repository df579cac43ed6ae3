import type { Entry } from '../../geometry/obstacle-index.js';
import { solidData } from '../../geometry/shape-data.js';
import { SharedBlocks } from '../../geometry/shared-blocks.js';
import type { StoredObstacle } from '../../geometry/stored-obstacle.js';
import {
  AGENT_OWNER,
  BODY_DIRTY,
  BODY_REACH,
  HAS_BODY,
  POINTS_BLOCK,
  POSE_DOUBLES,
  UP_BLOCK,
} from '../../kernel/layout/agents.js';
import { NONE } from '../../kernel/layout/heap.js';
import { flatten } from '../../math/affine.js';
import { unit } from '../../math/directions.js';
import { length, scale, type Vector } from '../../math/vector.js';
import type { AgentBase } from '../../state/member.js';
import type { System } from '../../state/system.js';
import type { SenseSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { pointsOf } from './body-points.js';

const pointsBlock = (points: readonly Vector[]): number[] => [
  points.length,
  +points.some(({ x, z }) => x !== 0 || z !== 0),
  ...flatten(...points),
];

function reachOf(body: SenseSettings['body']): number {
  const tip = body?.radius ? Math.max(body.radius, (body.height ?? 0) / 2) : 0;
  return Math.max(tip, ...(pointsOf(body) ?? []).map(length));
}

/** What others see of each agent: the points that they look at, and the capsule that blocks their sight. */
export class Bodies implements System<SenseSettings> {
  readonly #points: SharedBlocks<readonly Vector[]>;
  readonly #ups: SharedBlocks<Vector>;
  readonly #capsules = new Map<number, Entry>();
  /** The first `#movedCount` are the slots whose capsules have yet to follow them. */
  readonly #moved: number[] = [];
  #movedCount = 0;

  constructor(private readonly state: State) {
    const { heap, store, poses } = state;
    this.#points = new SharedBlocks(heap, pointsBlock);
    this.#ups = new SharedBlocks(heap, (up) => flatten(unit(up)));
    state.onBodyMoved = (slot) => this.moved(slot);
    store.index.beforeSettle = () => this.#followMoves();
    store.index.onOwnerNumber = (owner, number) => {
      const member = state.members.get((owner as AgentBase).id);
      if (member?.agent === owner) poses.setTag(member.slot, AGENT_OWNER, number);
    };
  }

  derive(member: Member, before: SenseSettings | undefined, after: SenseSettings | undefined): void {
    if (before?.body === after?.body && before?.up === after?.up) return;
    const { poses, neighbours, store } = this.state;
    const { slot } = member;
    poses.setTag(slot, UP_BLOCK, this.#ups.swap(before?.up, after?.up));
    poses.setTag(slot, POINTS_BLOCK, this.#points.swap(pointsOf(before?.body), pointsOf(after?.body)));
    // It stands in for the body in searches, so it errs on the long side.
    poses.rows.values[POSE_DOUBLES * slot + BODY_REACH] = 1.00001 * reachOf(after?.body);
    neighbours.retuned(slot);
    this.#fitCapsule(member, after);
    poses.setTag(slot, AGENT_OWNER, store.index.ownerNumber(member.agent));
  }

  /** The obstacles that it owns go with it. */
  leave({ agent }: Member): void {
    const { store } = this.state;
    for (const entry of store.index.ownedBy(agent)) if (entry.id > 0) store.delete(entry as StoredObstacle);
  }

  moved(slot: number): void {
    const { poses, store } = this.state;
    if (poses.hasFlag(slot, BODY_DIRTY)) return;
    poses.setFlag(slot, BODY_DIRTY, true);
    this.#moved[this.#movedCount++] = slot;
    store.index.isDirty = true;
  }

  refresh(): void {
    const { members, poses, store } = this.state;
    for (const { slot, agent } of members) poses.setTag(slot, AGENT_OWNER, store.index.ownerNumber(agent));
    this.#movedCount = 0;
    for (const slot of this.#capsules.keys()) {
      poses.setFlag(slot, BODY_DIRTY, false);
      this.moved(slot);
    }
  }

  #fitCapsule({ id, slot, agent }: Member, settings: SenseSettings | undefined): void {
    const { poses, store } = this.state;
    let capsule = this.#capsules.get(slot);
    poses.setFlag(slot, HAS_BODY, !!settings?.body?.radius);
    if (!settings?.body?.radius) {
      if (capsule) store.index.delete(capsule);
      this.#capsules.delete(slot);
      poses.setFlag(slot, BODY_DIRTY, false);
      return;
    }
    const { radius, height = 0, layers } = settings.body;
    const end = scale(unit(settings.up), Math.max(0, height / 2 - radius));
    // It is made at the origin, so that its shape does not depend on where the agent stood at the time.
    const options = { start: scale(end, -1), end, radius, layers, passes: 0, passesSound: 1, owner: agent };
    capsule ??= { id: -id, shape: 'capsule', material: {}, contents: undefined, slot: NONE };
    this.#capsules.set(slot, capsule);
    store.index.set(capsule, options, undefined, solidData('capsule', options));
    this.moved(slot);
  }

  #followMoves(): void {
    const { poses, store } = this.state;
    for (let i = 0; i < this.#movedCount; i++) {
      const slot = this.#moved[i];
      const capsule = this.#capsules.get(slot);
      poses.setFlag(slot, BODY_DIRTY, false);
      if (capsule) store.index.moveSolid(capsule.slot, poses.rows.values, POSE_DOUBLES * slot);
    }
    this.#movedCount = 0;
  }
}

import type { Flight } from '../alerting/signal.js';
import { Cone } from '../geometry/cone.js';
import { BOTH_GROUPS, Grid } from '../geometry/grid.js';
import { Obstacles, storeOf } from '../geometry/obstacles.js';
import { HEADING, POSITION, Poses } from '../geometry/poses.js';
import { Rays, type RayTest } from '../geometry/rays.js';
import { ensureCapacity } from '../math/arrays.js';
import { Random } from '../math/random.js';
import type { Vector } from '../math/vector.js';
import type { Sound } from '../senses/hearing.js';
import { pointsOn } from '../senses/line-of-sight.js';
import type { Pose } from '../senses/view.js';
import { Memories, type Memory } from '../targeting/memories.js';
import { TeamTable } from '../targeting/teams.js';
import { EventQueue } from './events.js';
import { byId, type Member } from './member.js';
import type { AgentSettings } from './settings.js';
import { INTEGERS, LOSE_RANGE, NUMBERS, Traits } from './traits.js';

export interface FlyingSignal extends Flight {
  id: number;
  from: Member | undefined;
  to: Member;
  target: Member;
  memory: Memory;
}

/** How many agents are sampled to choose the grid's cell size. */
const SAMPLES = 31;
const sampledRanges = new Float64Array(SAMPLES);

/** Everything that a world knows. The phases of a step are functions over it. */
export class State {
  time = 0;
  /** The length of the step under way. */
  seconds = 0.5;
  nextAgentId = 1;
  nextSignalId = 1;
  /** True while a step or a call is changing things, and may be calling the user's functions. */
  isBusy = false;
  readonly random: Random;
  readonly events = new EventQueue();
  readonly teams = new TeamTable();
  readonly obstacles = new Obstacles();
  readonly store = storeOf(this.obstacles);
  readonly rays: Rays;
  readonly poses = new Poses();
  readonly traits = new Traits();
  readonly memories = new Memories();

  /** By id, and so in the order in which they were added. */
  readonly members = new Map<number, Member>();
  /** A free slot keeps its last member until it is used again. */
  readonly bySlot: Member[] = [];
  readonly recentSettings: AgentSettings[] = [];
  /** The members that the rarer phases visit. */
  readonly scanners = new Set<Member>();
  readonly hearers = new Set<Member>();
  readonly talkers = new Set<Member>();
  readonly metered = new Set<Member>();

  signals: FlyingSignal[] = [];
  /** Made since the last step. */
  sounds: Sound<Member>[] = [];

  isGridStale = true;
  /** The team that is the grid's first group. */
  teamApart = 0;
  readonly #cells = new Grid();
  readonly #ball = new Cone();
  #found = new Int32Array(0);

  constructor(seed: number, raycast: RayTest | undefined) {
    this.random = new Random(seed);
    this.rays = new Rays(this.store.index, raycast);
  }

  /** Every agent, where it stands now. */
  get grid(): Grid {
    if (this.isGridStale) this.#buildGrid();
    this.isGridStale = false;
    return this.#cells;
  }

  /** In the order in which they were added. */
  within(center: Vector, radius: number): Member[] {
    const { grid } = this;
    this.#ball.tip.copy(center);
    this.#ball.radius = radius;
    this.#found = ensureCapacity(this.#found, grid.count + 1);
    const members = [];
    for (let i = grid.gather(this.#ball, BOTH_GROUPS, this.#found); i-- > 0; )
      members.push(this.bySlot[this.#found[i]]);
    return members.sort(byId);
  }

  positionOf({ slot }: Member): Vector {
    return this.poses.read(slot, POSITION);
  }

  poseOf(member: Member): Required<Pose> {
    return {
      position: this.positionOf(member),
      forward: this.poses.read(member.slot, HEADING),
      up: member.settings.up,
    };
  }

  eyeOf(member: Member): Vector {
    const eye = member.settings.sight?.eye;
    return pointsOn(this.poseOf(member), eye && [eye])[0];
  }

  /** The bit of the attitude that the agent in one slot has to the one in another. */
  regard(slot: number, other: number): number {
    return this.teams.regard(this.traits.team(slot), this.traits.team(other));
  }

  /** Runs a change, then tells the listeners. */
  change<T>(work: (state: State) => T): T {
    this.assertIdle();
    this.isBusy = true;
    try {
      return work(this);
    } finally {
      this.isBusy = false;
      this.events.deliver();
    }
  }

  assertIdle(): void {
    if (this.isBusy) throw new Error('A score, detect or raycast function cannot change or save the world');
  }

  /** Cells are as wide as the median sight range of a sample, so that one far-sighted agent does not coarsen them. */
  #buildGrid(): void {
    const { poses, traits } = this;
    let count = 0;
    sampledRanges.fill(Infinity);
    for (let i = 0; i < SAMPLES; i++) {
      const range = traits.numbers[NUMBERS * ((i * 7919) % (poses.slotCount || 1)) + LOSE_RANGE];
      if (range > 0 && range < Infinity) sampledRanges[count++] = range;
    }
    // Any team will do, and that of an agent from the middle is likely to be large.
    const slot = Math.max(poses.used.indexOf(1, poses.slotCount >> 1), poses.used.indexOf(1));
    this.teamApart = slot < 0 ? 0 : traits.team(slot);
    this.#cells.build(
      poses,
      count > 0 ? sampledRanges.sort()[count >> 1] : 20,
      traits.integers,
      INTEGERS,
      this.teamApart,
    );
  }
}

import { readVector } from '../math/arrays.js';
import { Floor } from '../navigation/floor/floor.js';
import { LengthUnit } from '../state/words.js';
import { captureWorld, restoreWorld, type WorldFrame } from '../world/rollback.js';
import { loadWorld } from '../world/snapshot/load.js';
import { stateOf } from '../world/state.js';
import { EVENT_NAMES } from '../world/systems.js';
import type { World } from '../world/world.js';
import { Answers } from './answers.js';
import { Caller } from './calls.js';
import { addToDigest, type Passage } from './contents.js';
import { type AnyEvent, otherOf } from './events.js';
import { CALL, PLACE, PLACE_MOVING, STEP, walk } from './log.js';
import type { Reel } from './reel.js';

/** Frames kept along a run, so that going back plays only a little of it again. */
const MOST_CHECKPOINTS = 32;
const LEAST_STEPS_APART = 16;

/** One run, played in a world of its own. Steps are counted from the run's first. */
export class Replay {
  readonly world: World;
  readonly answers = new Answers();
  /** The first step whose events are not those that were recorded. */
  partedAt = Infinity;
  readonly #caller: Caller;
  readonly #stride: number;
  /** The world before step 0, before step `#stride`, and so on. */
  readonly #checkpoints: WorldFrame[];
  /** The world after the last step played, as it was before the user could touch it. */
  #here: WorldFrame;
  #played = 0;
  #digest = 0;

  constructor(
    reel: Reel,
    readonly passages: Passage[],
  ) {
    const { snapshot } = passages[0].run;
    const world: World = loadWorld(snapshot, {
      raycast: (snapshot as { hasRaycast?: boolean }).hasRaycast
        ? (query) => this.answers.hitsOn(query).map((hit) => ({ ...hit, owner: world.get(hit.owner) }))
        : undefined,
    });
    this.world = world;
    stateOf(world).unit = new LengthUnit(reel.unit.perMetre, reel.unit.name);
    const floors: Record<number, Floor> = {};
    this.#caller = new Caller(world, this.answers, {
      cornersOf: (mesh) => reel.meshes[mesh],
      floorAt: (index) =>
        (floors[index] ??=
          index < 0 ? Floor.fromRecipe(world, reel.recipes[-1 - index]) : Floor.load(reel.floors[index])),
    });
    for (const name of EVENT_NAMES) this.#listenTo(name, reel.eventNames.indexOf(name));
    this.#stride = Math.max(LEAST_STEPS_APART, Math.ceil(passages.length / MOST_CHECKPOINTS));
    this.#checkpoints = [captureWorld(world)];
    this.#here = captureWorld(world);
  }

  /** Leaves the world as it was after a step. */
  seek(step: number): void {
    if (this.#played === step + 1) return;
    const { world } = this;
    const checkpoint = Math.min(Math.floor(step / this.#stride), this.#checkpoints.length - 1);
    const isOnTheWay = this.#played <= step && this.#played >= checkpoint * this.#stride;
    restoreWorld(world, isOnTheWay ? this.#here : this.#checkpoints[checkpoint]);
    if (!isOnTheWay) this.#played = checkpoint * this.#stride;
    for (; this.#played <= step; this.#played++) {
      if (this.#played === this.#checkpoints.length * this.#stride) this.#checkpoints.push(captureWorld(world));
      this.#play(this.passages[this.#played]);
    }
    this.#here = captureWorld(world, this.#here);
  }

  #listenTo(name: string, index: number): void {
    // An event that is newer than the recording is no sign that the two have parted.
    if (index < 0) return;
    this.world.on(name as 'spotted', (event: AnyEvent) => {
      this.#digest = addToDigest(this.#digest, index, event.agent.id, otherOf(event));
    });
  }

  #play({ run, from, end, digest }: Passage): void {
    const { numbers } = run;
    this.answers.load(run, from, end);
    this.#digest = 0;
    walk(run, from, end, (kind, at, value) => {
      if (kind === STEP) this.world.step(numbers[at]);
      else if (kind === CALL) this.#caller.call(value as [string]);
      else if (kind === PLACE || kind === PLACE_MOVING) {
        const velocity = kind === PLACE ? undefined : readVector(numbers, at + 7);
        this.#caller.agent(numbers[at]).place(readVector(numbers, at + 1), readVector(numbers, at + 4), velocity);
      }
    });
    if (digest !== undefined && digest !== this.#digest) this.partedAt = Math.min(this.partedAt, this.#played);
  }
}

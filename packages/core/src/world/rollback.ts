import { ArgumentError, refuse } from '../fields/checks.js';
import { Tape } from '../fields/tape.js';
import { refresh, stateOf, type WorldState } from './state.js';
import type { World } from './world.js';

/** A world at one moment, in memory only. It is good for the world that it came from, any number of times. */
export interface WorldFrame {
  /** The world's time when it was captured. */
  readonly time: number;
}

const contents = new WeakMap<WorldFrame, { state: WorldState; tape: Tape }>();

function tapeOf(state: WorldState, frame: WorldFrame): Tape {
  const { state: home, tape } = contents.get(frame) ?? refuse('frame', 'a frame from captureWorld', frame);
  if (home !== state) throw new ArgumentError('frame', 'is a frame of another world');
  tape.rewind();
  return tape;
}

/** Keeps all that `restoreWorld` needs. Given an old frame of the same world, it overwrites and returns that. */
export function captureWorld(world: World, reused?: WorldFrame): WorldFrame {
  const state = stateOf(world);
  state.assertIdle();
  const frame = reused ?? { time: state.time };
  if (!reused) contents.set(frame, { state, tape: new Tape() });
  const tape = tapeOf(state, frame);
  Object.assign(frame, { time: state.time });

  state.attachments.sweep();
  state.stored.capture(tape);
  tape.write(state.journal?.mark());
  tape.write(state.ways);
  state.attachments.capture(tape);
  return frame;
}

/**
 * Puts a world back as it was in a frame, in place and with no events. Agents, obstacles and lamps that were removed
 * since come back as the same handles, and those that were added since are removed.
 */
export function restoreWorld(world: World, frame: WorldFrame): void {
  const state = stateOf(world);
  state.assertIdle();
  if (state.events.isDelivering) throw new Error('A listener cannot restore the world');
  const tape = tapeOf(state, frame);
  state.stored.restore(tape);
  refresh(state);
  const mark = tape.read();
  state.ways = tape.read();
  state.attachments.restore(tape);
  state.journal?.rewind(mark);
}

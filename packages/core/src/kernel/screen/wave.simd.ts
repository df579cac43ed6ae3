// Walks many bundles through BVHs at once. One ray's walk waits on each node before it knows the next, and the
// processor guesses wrong at most of its turns. In a wave no test waits on another, and none ends in a branch.

import { NODE_LINKS } from '../layout/bvh.js';
import { PREFETCH_SINK } from '../layout/heap.js';
import { ints } from '../memory.js';
import { appendLanes } from './lanes.js';
import { childrenMet, PROBE_TREE } from './probe.js';

/** An entry of a wave's lists is a node's address in its tree, or a leaf's number, with its probe in the low bits. */
export const PROBE_BITS = 6;
export const MAX_PROBES = 1 << PROBE_BITS;

/** Nodes tested in one go, and leaves gathered before they are handed over. */
const BURST = 48;

// A wave's bytes.
const NODES_END = 0;
const LEAVES_END = 4;
const LEAVES = 16;
const NODES = LEAVES + 4 * (5 * BURST + MAX_PROBES + 4);
export const WAVE_BYTES = 4096;

/** Per node of the burst in hand: its links, its probe, and the masks of the nodes and the leaves that were met. */
const TESTED = memory.data(32 * BURST, 16);

/** @inline */
export function clearWave(wave: usize): void {
  store<usize>(wave, wave + NODES, NODES_END);
  store<usize>(wave, wave + LEAVES, LEAVES_END);
}

/** Starts the probe of this number at a node or a leaf of its tree. @inline */
export function joinWave(wave: usize, link: i32, probe: i32): void {
  const list = wave + (link > 0 ? NODES_END : LEAVES_END);
  const end = load<usize>(list);
  store<i32>(end, (link > 0 ? link << 2 : ~link << PROBE_BITS) | probe);
  store<usize>(list, end + 4);
}

/** @inline */
export function firstLeafOf(wave: usize): usize {
  return wave + LEAVES;
}

/**
 * Walks on until some leaves have been met, and returns the end of their list. That is empty when the walk is over.
 * Returns 0 if the wave has run out of room, which takes a very deep tree with boxes that overlap at every level.
 */
export function nextLeaves(wave: usize, probes: usize, probeBytes: i32): usize {
  let top = load<usize>(wave, NODES_END);
  let leavesEnd = load<usize>(wave, LEAVES_END);
  while (top > wave + NODES && leavesEnd < wave + LEAVES + 4 * BURST) {
    // Fewer are taken as the list fills, so that it grows more slowly.
    const taken = min(min(top - wave - NODES, 4 * BURST), ((wave + WAVE_BYTES - 16 - top) >> 5) << 2);
    if (taken === 0) return 0;
    // The reads of a short loop are all under way at once, so no test then waits for its node.
    let sink = 0;
    for (let at = top - taken; at < top; at += 4) {
      const number = load<i32>(at) & (MAX_PROBES - 1);
      const node = load<usize>(probes + probeBytes * number, PROBE_TREE) + (load<i32>(at) - number);
      sink ^= load<i32>(node) ^ load<i32>(node, 4 * NODE_LINKS);
    }
    ints[PREFETCH_SINK] = sink;
    let tested = TESTED;
    for (let at = top - taken; at < top; at += 4, tested += 32) {
      const entry = load<i32>(at);
      const number = entry & (MAX_PROBES - 1);
      const probe = probes + probeBytes * number;
      const node = load<usize>(probe, PROBE_TREE) + (entry - number);
      const links = v128.load(node, 4 * NODE_LINKS);
      const met = childrenMet(node, probe);
      const leaves = met & i32x4.bitmask(links);
      v128.store(tested, links);
      store<i32>(tested, number, 16);
      store<i32>(tested, met ^ leaves, 20);
      store<i32>(tested, leaves, 24);
    }
    // Appending is a loop of its own, so that no test's loads wait behind a store whose address is yet to be found.
    top -= taken;
    for (let at = TESTED; at < tested; at += 32) {
      const links = v128.load(at);
      const number = v128.load32_splat(at, 16);
      const nodes = load<i32>(at, 20);
      const leaves = load<i32>(at, 24);
      top = appendLanes(top, v128.or(i32x4.shl(links, 2), number), nodes);
      leavesEnd = appendLanes(leavesEnd, v128.or(i32x4.shl(v128.not(links), PROBE_BITS), number), leaves);
    }
  }
  store<usize>(wave, top, NODES_END);
  store<usize>(wave, wave + LEAVES, LEAVES_END);
  return leavesEnd;
}

// Who goes first. Whoever set out earliest has the right of way, and lends it to those who walk with it and to those
// whom it asks to make way, so that they can clear a path in their turn. This is priority inheritance (Okumura and
// others, 2019), and it is what empties a corridor that is too narrow to pass in.

import { FOE } from '../../kernel/layout/agents.js';
import { ensureCapacity } from '../../math/arrays.js';
import { makeWay } from './making-way.js';
import { sharesGoal } from './orders.js';
import { MOST_PRIORITY, MOST_WALKERS } from './settings.js';
import type { Tick } from './tick.js';

const UNRANKED = 2 ** 30;
/** The cosine of the widest angle between two who count as going the same way. */
const SAME_WAY = 0.5;
/** Seconds of being held up after which a walker gives up its turn. */
const GIVING_UP = 2.5;
/** The share of keeping apart that falls to the one who goes second. */
const FOLLOWERS_DUTY = 0.85;
/** Times of setting out are told apart to a 32nd of a second, for a year. */
const MOMENTS = 2 ** 30;

/** In a throng of so many contacts each, a request to make way passes through only so many who have one goal. */
const THRONG = 6;
const RIPPLE = 2;

/** A heap of the walkers who want to get past someone. Each is one number: its priority, its turn and its row. */
let claims = new Float64Array(0);
/** The walkers that have been ranked, in order. */
let ranking = new Int32Array(0);
/** By row, for one who makes way: how many with its own goal have passed the request on to it. */
let ripples = new Int32Array(0);

function siftDown(start: number, count: number): void {
  const claim = claims[start];
  let at = start;
  for (let child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count && claims[child + 1] < claims[child]) child++;
    if (claims[child] >= claim) break;
    claims[at] = claims[child];
  }
  claims[at] = claim;
}

/** Whether a walker faces a foe of its own. It is then out to meet that one, and has no call to be let past. */
function confronts({ state, walkers: { columns, members } }: Tick, row: number, other: number): boolean {
  const dx = columns.faceX[row] - columns.x[other];
  const dz = columns.faceZ[row] - columns.z[other];
  const reach = columns.radius[row] + columns.radius[other];
  return dx * dx + dz * dz < reach * reach && state.attitudeOf(members[row].slot, members[other].slot) === FOE;
}

function listClaims({ walkers, intents, contacts }: Tick): number {
  const { priority, since, escapeLeft } = walkers.columns;
  claims = ensureCapacity(claims, walkers.count);
  let count = 0;
  for (let row = 0; row < walkers.count; row++) {
    if (intents.speed[row] === 0 || contacts.first[row] < 0) continue;
    const turn = (1 + MOST_PRIORITY - priority[row]) * MOMENTS + ((32 * since[row]) & (MOMENTS - 1));
    claims[count++] = (escapeLeft[row] > 0 ? 0 : turn) * MOST_WALKERS + row;
  }
  for (let parent = (count >> 1) - 1; parent >= 0; parent--) siftDown(parent, count);
  return count;
}

/** Ranks all who walk with the one at `start`, so that a group keeps a door until it is through. Returns the new count. */
function rankCompany({ walkers, intents, contacts }: Tick, start: number): number {
  const { rank, wayX, wayZ, speed } = intents;
  let count = start + 1;
  for (let done = start; done < count; done++) {
    const leader = ranking[done];
    for (let contact = contacts.first[leader]; contact >= 0; contact = contacts.next[contact]) {
      const row = contacts.other[contact];
      if (row >= walkers.count || rank[row] !== UNRANKED || speed[row] === 0) continue;
      if (wayX[leader] * wayX[row] + wayZ[leader] * wayZ[row] <= SAME_WAY) continue;
      rank[row] = count;
      ranking[count++] = row;
    }
  }
  return count;
}

/** Has those ranked from `start` on clear their lanes, and ranks all who make way. Returns the new count. */
function clearLanes(tick: Tick, start: number, end: number): number {
  const { walkers, intents, contacts, bodies } = tick;
  const { rank, wayX, wayZ, speed } = intents;
  const { isGivingWay, escapeLeft } = walkers.columns;
  let count = end;
  for (let done = start; done < count; done++) {
    const leader = ranking[done];
    if (speed[leader] === 0) continue;
    const keepsItsWay = !isGivingWay[leader] && escapeLeft[leader] === 0;
    const ripple = isGivingWay[leader] ? ripples[leader] : 0;
    // Or else every step at the middle of a horde would stir all of it.
    const isSpent = ripple >= RIPPLE && contacts.countOf(leader) >= THRONG;
    for (let contact = contacts.first[leader]; contact >= 0; contact = contacts.next[contact]) {
      const row = contacts.other[contact];
      if (bodies.isFixed[row] || rank[row] < done || isGivingWay[row]) continue;
      const isAlong = wayX[leader] * wayX[row] + wayZ[leader] * wayZ[row] > SAME_WAY;
      if ((keepsItsWay && isAlong) || confronts(tick, leader, row)) continue;
      const isFellow = sharesGoal(walkers.columns, leader, row);
      if ((isFellow && (keepsItsWay || isSpent)) || !makeWay(tick, contact, ranking[start])) continue;
      ripples[row] = isFellow ? ripple + 1 : 0;
      if (rank[row] !== UNRANKED) continue;
      rank[row] = count;
      ranking[count++] = row;
    }
  }
  return count;
}

/** Positive if it falls to the near side of a contact to keep clear, and negative if it falls to the far side. */
function deferenceOf(tick: Tick, contact: number): number {
  const { walkers, intents, contacts } = tick;
  const { columns } = walkers;
  const { headingX, headingZ, speed, rank } = intents;
  const { isGivingWay } = columns;
  const a = contacts.other[contact ^ 1];
  const b = contacts.other[contact];
  const confronting = +confronts(tick, a, b) - +confronts(tick, b, a);
  if (confronting !== 0) return confronting;
  if (isGivingWay[a] || isGivingWay[b]) return rank[a] - rank[b];
  if (speed[a] === 0 && speed[b] === 0) return 0;
  // A latecomer does not shove those who have gathered at its goal.
  if (speed[b] === 0) return sharesGoal(columns, a, b) ? 1 : -1;
  if (speed[a] === 0) return sharesGoal(columns, b, a) ? -1 : 1;
  if (headingX[a] * headingX[b] + headingZ[a] * headingZ[b] <= SAME_WAY && !sharesGoal(columns, a, b))
    return rank[a] - rank[b];
  // Of two who go the same way, it is the one behind.
  const behind =
    (headingX[a] + headingX[b]) * contacts.towardX[contact] + (headingZ[a] + headingZ[b]) * contacts.towardZ[contact];
  return behind > 0 ? 1 : -1;
}

function shareDuties(tick: Tick): void {
  const { other, duty, count } = tick.contacts;
  const { isFixed } = tick.bodies;
  for (let contact = 0; contact < count; contact += 2) {
    if (isFixed[other[contact]] || isFixed[other[contact + 1]]) duty[contact] = isFixed[other[contact]];
    else duty[contact] = 0.5 + (FOLLOWERS_DUTY - 0.5) * Math.sign(deferenceOf(tick, contact));
    duty[contact + 1] = 1 - duty[contact];
  }
}

export function giveWay(tick: Tick): void {
  const { walkers, intents, facts } = tick;
  const { heldFor, since } = walkers.columns;
  intents.rank.fill(UNRANKED);
  walkers.columns.isGivingWay.fill(0);
  ranking = ensureCapacity(ranking, walkers.count);
  ripples = ensureCapacity(ripples, walkers.count);
  let left = listClaims(tick);
  // A horde is one company, and once that is ranked the rest of the heap need not be taken apart.
  for (let unranked = left, ranked = 0; left > 0 && unranked > 0; ) {
    const row = claims[0] & (MOST_WALKERS - 1);
    claims[0] = claims[--left];
    siftDown(0, left);
    if (intents.rank[row] !== UNRANKED) continue;
    intents.rank[row] = ranked;
    ranking[ranked] = row;
    const company = rankCompany(tick, ranked);
    unranked -= company - ranked;
    ranked = clearLanes(tick, ranked, company);
    if (heldFor[row] > GIVING_UP && facts.time - since[row] > GIVING_UP) since[row] = facts.time;
  }
  shareDuties(tick);
}

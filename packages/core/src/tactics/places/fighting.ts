// Where to fight from, and how to get there. Scores are in metres: how much further one would walk for the sake of it.

import { flag, listOf, optional, or, record, vector } from '../../fields/checks.js';
import type { OptionsOf, ValueOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, metres, vertical } from '../../fields/units.js';
import { atan2 } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Flood } from '../../navigation/floor/flood.js';
import { closestOnSegment, flatDistance, mix, pointAt, raised } from '../../navigation/floor/plane.js';
import { LineBatch } from '../sight.js';
import { peeker } from './cover.js';
import type { Shooter } from './fire.js';
import { shareInSight } from './measures.js';
import type { Question } from './query.js';

export const FIGHTING_OPTIONS = {
  /** The foe's eye, to keep out of sight of. */
  threat: vector,
  /** The point to have a line of fire to. With none, any cover will do. */
  target: optional(vector),
  /** Metres from the threat that it would like to be. */
  range: metres,
  /** Metres that it and its way keep from the threat, if they can. */
  minRange: or(metres, 3),
  /** Where friends fire from. It prefers another side of the threat. */
  friends: or(listOf(floorPoint, 256), []),
  /** It must be well round the threat from this point. */
  flanks: optional(floorPoint),
  /** A place that was tried, and is no good. */
  avoids: optional(floorPoint),
  /** Metres above the floor that cover must hide. */
  height: vertical(or(metres, 0.8)),
  /** Metres above the floor from which it looks and shoots when standing. */
  peekHeight: vertical(or(metres, 1.5), 1),
};
/** What a member wants of a place to fight from. */
export interface FightingOptions extends OptionsOf<typeof FIGHTING_OPTIONS> {}

export const FIGHTING_POSITION = record({
  /** Where to wait. */
  position: floorPoint,
  /** Where to fire from: a step round its cover, or along a low one. */
  peek: floorPoint,
  /** `position` is hidden behind something that stops a shot. If not, there was no cover worth the walk. */
  isCover: flag,
  /** Points to pass, a few metres apart, that keep clear of the threat and mostly out of its sight. */
  way: listOf(floorPoint),
});
/** A place to fight from. */
export interface FightingPosition extends ValueOf<typeof FIGHTING_POSITION> {}

/** What the asker's weapon, duty and squad add to its options. */
export interface FightingLimits {
  /** Metres from the target beyond which it cannot see it or hit it. */
  maxRange: number;
  isAllowed(point: Vector): boolean;
  isDangerous(point: Vector): boolean;
}

/** Places that are looked at, and of those the most promising, which are tried in full. These bound the work. */
const MOST_PLACES = 3000;
const MOST_TRIED = 40;
/** Degrees round the threat: the least for a flank, the most that counts, and where friends would be in each other's fire. */
const FLANK_ANGLE = 68;
const WIDE_APART = 60;
const FACING = 160;
/** Metres within which a line of fire is too close to a friend. */
const BERTH = 0.9;
/** Metres: within which something should stand between, across a body, of a threat's step, and between points of a way. */
const CLOSE = 2;
const WIDTH = 0.6;
const STEP = 1;
const LEG = 1.5;
/** Metres along a low wall at which one comes up, so as to be on the move while it aims. */
const SHUFFLE = 0.6;
/** The share of `minRange` that a way keeps from the threat at any cost. */
const PASSING = 0.6;

/** What a metre of the way costs more in the threat's sight, right beside it, and in a danger. */
const TOLLS = { seen: 0.5, near: 12, danger: 20 };
const SCORES = {
  perMetreOff: -0.6,
  perMetreTooNear: -10,
  perDegree: 0.12,
  facing: -6,
  inLine: -20,
  perMetreToPeek: -2,
  open: -28,
  farBack: -8,
  sides: -12,
  step: -8,
};

const SEEN = 1;
const HAS_LINE = 2;
const BY_LINE = 4;

const lines = new LineBatch();

/** What each place in reach is to the threat, as bits. */
function survey({ world, graph, stride }: Question, flood: Flood, wish: Wish, maxRange: number): Uint8Array {
  const { threat, target, height, peekHeight } = wish;
  const { points, network } = graph;
  const bits = new Uint8Array(network.count);
  const places = [...flood.order.subarray(0, flood.size)];
  const mark = (some: number[], from: Vector, rise: number, bit: number): number[] => {
    for (const place of some) lines.add(from, points[3 * place], points[3 * place + 1] + rise, points[3 * place + 2]);
    const isClear = lines.clear(world);
    const clear = some.filter((_, i) => isClear[i]);
    for (const place of clear) bits[place] |= bit;
    return clear;
  };
  mark(places, threat, height, SEEN);
  if (!target) return bits;
  const inRange = places.filter((place) => distance(pointAt(points, place), target) <= maxRange);
  let edge = mark(inRange, target, peekHeight, HAS_LINE | BY_LINE);
  for (let reach = 0; reach < stride; reach += graph.parts.shape.layout.spacing) {
    const next: number[] = [];
    for (const place of edge) {
      for (let link = network.first[place]; link < network.first[place + 1]; link++) {
        const other = network.to[link];
        if (!(bits[other] & BY_LINE)) next.push(other);
        bits[other] |= BY_LINE;
      }
    }
    edge = next;
  }
  return bits;
}

type Wish = ValuesOf<typeof FIGHTING_OPTIONS>;

/** Degrees between two points, as seen from above a third. */
function angleRound({ x, z }: Vector, a: Vector, b: Vector): number {
  const [along, across] = [
    (a.x - x) * (b.x - x) + (a.z - z) * (b.z - z),
    (a.x - x) * (b.z - z) - (a.z - z) * (b.x - x),
  ];
  return atan2(Math.abs(across), along) / RADIANS_PER_DEGREE;
}

/** All of a place's score that needs no ray. */
function promiseOf(position: Vector, { threat, range, minRange, friends, flanks }: Wish): number {
  if (flanks && angleRound(threat, flanks, position) < FLANK_ANGLE) return -Infinity;
  const gap = flatDistance(position, threat);
  const angles = friends.map((friend) => angleRound(threat, friend, position));
  return (
    SCORES.perMetreOff * Math.abs(gap - range) +
    SCORES.perMetreTooNear * Math.max(0, minRange - gap) +
    SCORES.perDegree * Math.min(WIDE_APART, ...angles) +
    SCORES.facing * +angles.some((angle) => angle > FACING)
  );
}

/** Whether one who fires from a point would have a friend in its way, or be in a friend's. */
function isInLine(point: Vector, { threat, friends }: Wish): boolean {
  const blocks = (a: Vector, b: Vector): boolean => flatDistance(closestOnSegment(b, threat, a), a) < BERTH;
  return friends.some((friend) => blocks(friend, point) || blocks(point, friend));
}

/** Cover with a peek if there is any worth the walk, or else open ground with a line of fire. */
export function findFightingPosition(
  question: Question,
  shooter: Shooter,
  wish: Wish,
  { maxRange, isAllowed, isDangerous }: FightingLimits,
): FightingPosition | undefined {
  const { world, graph, agent, within, stride } = question;
  const { threat, target, minRange, avoids, height, peekHeight } = wish;
  const start = graph.locate(question.position);
  if (!start) return undefined;
  const { points } = graph;
  const tolls = graph.doors.tollsFor(agent?.team);
  const gapAt = (point: Vector): number => distance(raised(point, peekHeight), threat);
  // One who is that close already may be cornered, and must be let past.
  const berth = gapAt(start.footing) < PASSING * minRange + STEP / 2 ? 0 : PASSING * minRange;
  const peekFrom = peeker(question, shooter, target ? [target] : [], peekHeight, SHUFFLE);

  /** What cover loses by its flaws, and where to peek from it. */
  const tryCover = (place: number, position: Vector): { loss: number; peek: Vector } | undefined => {
    const point = raised(position, height);
    const gap = distance(point, threat) || 1;
    const isClose = shooter.isStopped(point, mix(point, threat, Math.min(1, Math.max(CLOSE, stride) / gap)));
    if (!isClose && !shooter.isStopped(point, threat)) return undefined;
    const peek = target ? peekFrom({ place, position, walk: 0 })?.peek.position : position;
    if (!peek || (target && distance(peek, target) > maxRange)) return undefined;
    const [x, z] = [(STEP * (threat.z - point.z)) / gap, (STEP * (point.x - threat.x)) / gap];
    const stepped = [1, -1].map((side) => ({ x: threat.x + side * x, y: threat.y, z: threat.z + side * z }));
    const shareSeen = (eyes: Vector[], width: number): number =>
      shareInSight(
        world,
        eyes.map((eye) => ({ eye, agent: undefined })),
        [point],
        width,
      )[0];
    const loss = SCORES.sides * shareSeen([threat], WIDTH) + SCORES.step * shareSeen(stepped, 0);
    return { loss: isClose ? loss : loss + SCORES.farBack, peek };
  };

  /** A line that only just gets past a corner is lost by the least step. */
  const tryOpen = (position: Vector): { loss: number; peek: Vector } | undefined => {
    const muzzle = raised(position, peekHeight);
    if (!target || shooter.isStopped(muzzle, target)) return undefined;
    const shareClear = shareInSight(world, [{ eye: target, agent: undefined }], [muzzle], WIDTH)[0];
    return { loss: SCORES.sides * (1 - shareClear), peek: position };
  };

  return graph.withFlood((flood) => {
    const bits = survey(question, flood.start([start.place], { tolls }).spread(within, MOST_PLACES), wish, maxRange);
    const [gaps, costs] = [new Float64Array(bits.length), new Float64Array(bits.length)];
    for (const place of flood.order.subarray(0, flood.size)) {
      const point = pointAt(points, place);
      gaps[place] = gapAt(point);
      if (gaps[place] >= berth)
        costs[place] = 1 + TOLLS.seen * (bits[place] & SEEN) + TOLLS.danger * +isDangerous(point);
    }
    const { metres: lengths } = graph.network;
    const costAt = (place: number, from: number, link: number): number => {
      const nearness = 1 - gaps[place] / (minRange + STEP);
      // Getting away from it must not cost more than staying.
      const isFree = nearness <= 0 || gaps[place] - gaps[from] > lengths[link] / 2;
      return (costs[place] || Infinity) + (isFree ? 0 : TOLLS.near * nearness);
    };
    flood.start([start.place], { tolls, costAt }).spread(Infinity, MOST_PLACES);

    const hopefuls = [];
    for (const place of flood.order.subarray(0, flood.size)) {
      const isHidden = !(bits[place] & SEEN);
      if (target ? !(bits[place] & (isHidden ? BY_LINE : HAS_LINE)) : !isHidden) continue;
      const position = pointAt(points, place);
      const promise = promiseOf(position, wish) - flood.cost[place] + (isHidden ? 0 : SCORES.open);
      if (promise > -Infinity) hopefuls.push({ place, position, isHidden, promise });
    }
    hopefuls.sort((a, b) => b.promise - a.promise);

    let best: (Omit<FightingPosition, 'way'> & { place: number; score: number }) | undefined;
    let triesLeft = MOST_TRIED;
    for (const { place, position, isHidden, promise } of hopefuls) {
      if (best && promise <= best.score) break;
      // Open ground gets tries of its own, so that there is an answer when no cover will do.
      if (triesLeft <= (isHidden ? 0 : -MOST_TRIED)) continue;
      if (!isAllowed(position) || isDangerous(position) || (avoids && distance(avoids, position) < stride)) continue;
      const found = isHidden ? tryCover(place, position) : tryOpen(position);
      triesLeft -= found || !isHidden ? 1 : 0.5;
      if (!found || !isAllowed(found.peek)) continue;
      const { peek, loss } = found;
      const score =
        promise + loss + SCORES.perMetreToPeek * distance(position, peek) + SCORES.inLine * +isInLine(peek, wish);
      if (!best || score > best.score) best = { place, position, peek, isCover: isHidden, score };
    }
    if (!best) return undefined;

    const way: Vector[] = [];
    for (const place of flood.wayTo(best.place)) {
      const point = pointAt(points, place);
      if (distance(point, way.at(-1) ?? start.footing) >= LEG) way.push(point);
    }
    return { position: best.position, peek: best.peek, isCover: best.isCover, way };
  });
}

// When a soldier's post will no longer do, and which it takes next.

import { distance, hypot, type Vector } from '../../../math/index.js';
import type { Weapon } from '../../fight/fields.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';
import { hasTurn } from '../turns.js';
import { type Board, changePost, type Post, postsOfOthers } from './board.js';
import { above, type Build, pictureOf } from './ground.js';

export interface Settings extends Build {
  pace: number;
  keepOff: number;
  flanks: boolean;
  pinTime: number;
}

export interface State {
  /** When it may next look for a post. */
  plansAt: number;
  /** Metres above the floor at which its eye is when it stands. A game may lower it while it crouches. */
  eyeHeight: number;
}

/** All that one soldier's decision goes by. */
export interface Fight {
  me: Self;
  hunt: Hunt;
  weapon: Weapon;
  board: Board;
  state: State;
  settings: Settings;
  /** The foe is not where it was last known to be. */
  isLost: boolean;
}

/** Seconds between checks of a post, between searches for one, and between tries at a flank. */
const CHECK_GAP = 0.2;
const PLAN_GAP = 0.6;
const FLANK_GAP = 1.5;
/** Seconds after which one with no cover looks for some again. */
const OPEN_GAP = 3;
/** The share of its usual distance from which it looks for a foe that is lost. */
const PROBING = 0.7;
/** Metres that it must gain or give to call it an advance or a retreat. */
const GROUND = 2;
/** Seconds that a foe must have stayed put to be worth flanking. */
const SETTLED = 0.9;
/** The cosine of the angle round the foe past which two posts have it in a crossfire. */
const CROSSFIRE = 0.45;
/** Metres, which is as far as it likes to be however long its weapon's range. */
const FARTHEST = 25;
/** The most metres within which a foe is too near, and the most friends whose sides are minded. */
const TOO_NEAR = 5;
const MOST_MINDED = 8;

const idealRange = ({ weapon, settings }: Fight): number => Math.min(FARTHEST, settings.keepOff * weapon.range);
export const tooNear = (fight: Fight): number => Math.min(TOO_NEAR, idealRange(fight) / 2);

function cosineRound(center: Vector, a: Vector, b: Vector): number {
  const [ax, az, bx, bz] = [a.x - center.x, a.z - center.z, b.x - center.x, b.z - center.z];
  return (ax * bx + az * bz) / (hypot(ax, az) * hypot(bx, bz) || 1);
}

function flawOf(fight: Fight, post: Post): Post['flaw'] {
  const { me, hunt, weapon, board, state, settings } = fight;
  if (me.dangers.some(({ position, radius }) => distance(position, post.position) < radius)) return 'in danger';
  if (me.isStuck) return 'blind';
  if (fight.isLost || board.pinner === me.id) return undefined;
  const { body, eye } = pictureOf(me, hunt, settings);
  const isNear = (point: Vector): boolean => distance(above(point, settings.standHeight), eye) < tooNear(fight);
  if (isNear(post.position) || (board.movedAt > post.since && post.way.slice(0, 3).some(isNear))) return 'rushed';
  if (post.isCover && !me.isSheltered(above(post.position, settings.crouchHeight), eye)) return 'flanked';
  post.isLow = post.isCover && !me.isSheltered(above(post.position, settings.standHeight), eye);
  const [muzzle, target] = [above(post.peek, state.eyeHeight), above(body, board.rise)];
  return distance(muzzle, target) > weapon.range || me.isSheltered(muzzle, target) ? 'no line' : undefined;
}

/** The post to flank from, if the foe has settled, all fire comes from one side, and this soldier can be spared. */
function frontToFlank({ me, hunt, board, settings, isLost }: Fight, own: Post | undefined): Post | undefined {
  const { time } = me;
  if (!settings.flanks || time < board.flankAt || hunt.time - board.movedAt < SETTLED * +!isLost) return undefined;
  if (hasTurn(me)) return undefined;
  const others = postsOfOthers(me, board)
    .filter(({ flaw }) => !flaw)
    .slice(0, MOST_MINDED);
  const all = own && !own.flaw ? [own, ...others] : others;
  const cosineOf = (a: Post, b: Post): number => cosineRound(hunt.position, a.peek, b.peek);
  if (all.some((a) => all.some((b) => cosineOf(a, b) < CROSSFIRE))) {
    board.flankAt = time + CHECK_GAP;
    return undefined;
  }
  // Going round from the far end of the line is the shortest way to a crossfire.
  const turnTo = ({ peek }: Post): number => cosineRound(hunt.position, me.position, peek);
  return others.length > 0 ? others.reduce((a, b) => (turnTo(b) < turnTo(a) ? b : a)) : undefined;
}

function findPost(fight: Fight, old: Post | undefined, front: Post | undefined): Post | undefined {
  const { me, hunt, board, state, settings, isLost } = fight;
  const { position, time } = me;
  state.eyeHeight = Math.max(state.eyeHeight, me.eye.y - (me.floor.nearest(position) ?? position).y);
  const { body, eye } = pictureOf(me, hunt, settings);
  const friends = postsOfOthers(me, board)
    .filter(({ flaw }) => !flaw)
    .map(({ peek }) => peek);
  const found = me.findFightingPosition({
    threat: eye,
    target: above(body, isLost ? 0 : board.rise),
    range: idealRange(fight) * (isLost ? PROBING : 1),
    minRange: tooNear(fight) + 1,
    friends: friends.sort((a, b) => distance(a, position) - distance(b, position)).slice(0, MOST_MINDED),
    flanks: front?.peek,
    avoids: old && (isLost || old.flaw === 'blind') ? old.position : undefined,
    height: settings.crouchHeight,
    peekHeight: state.eyeHeight,
  });
  if (!found) return undefined;
  const gain = distance(position, body) - distance(found.position, body);
  const isRetreat = gain < -GROUND && (!found.isCover || old?.flaw === 'rushed');
  const isAdvance = gain > GROUND || isLost || !found.isCover;
  const move = front ? 'flank' : isRetreat ? 'back-off' : isAdvance ? 'advance' : 'cover';
  const isBlown = old?.hasArrived && old.flaw === 'flanked';
  const barks = {
    flank: 'flanking',
    'back-off': 'falling-back',
    advance: gain > GROUND ? 'advancing' : undefined,
    cover: old?.isCover ? undefined : 'taking-cover',
  };
  return {
    ...found,
    owner: me.id,
    move,
    isLow: found.isCover && !me.isSheltered(above(found.position, settings.standHeight), eye),
    hasArrived: false,
    isProbe: isLost,
    flaw: undefined,
    since: time,
    checkedAt: time,
    heldAt: time,
    blindSince: undefined,
    side: 1,
    bark: isBlown && !front ? 'flanked' : barks[move],
  };
}

/** The soldier's post, checked now and then, and changed for another if need be. */
export function keepPost(fight: Fight, post: Post | undefined): Post | undefined {
  const { me, board, state, isLost } = fight;
  const { id, time } = me;
  if (post) {
    post.heldAt = time;
    if (post.flaw !== 'blind' && time - post.checkedAt >= CHECK_GAP) {
      post.checkedAt = time;
      post.flaw = flawOf(fight, post);
    }
  }
  if (time < state.plansAt || (post && !post.flaw && board.pinner === id)) return post;
  const isProbing = isLost && !post?.isProbe;
  const isNeeded = !post || !!post.flaw || isProbing || (!post.isCover && time - post.since > OPEN_GAP && !hasTurn(me));
  const front = frontToFlank(fight, post);
  if (!(isNeeded || front)) {
    state.plansAt = time + CHECK_GAP;
    return post;
  }
  if (!me.mayThink()) return post;
  const next = findPost(fight, post, front);
  if (front) board.flankAt = time + (next ? FLANK_GAP : PLAN_GAP);
  state.plansAt = front && !next ? time : time + PLAN_GAP;
  if (!next && front) return post;
  changePost(me, board, next);
  return next;
}

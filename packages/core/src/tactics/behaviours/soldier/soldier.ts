import { distance, type Vector } from '../../../math/index.js';
import type { Behaviour, Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';
import { type Board, boardOf, changePost, isHeld, type Post, postOf, postsOfOthers } from './board.js';
import { goTo, hold } from './conduct.js';
import { above, BUILD, ON_THE_SPOT, pictureOf } from './ground.js';
import { type Fight, keepPost, type Settings, type State, tooNear } from './posts.js';

/** Seconds with no news after which the foe is lost: if a look has found it gone, and otherwise. */
const MISSED = 1.2;
const STALE = 3.5;
/** Seconds after the last sight of the foe for which its noises keep the fight going. */
const BY_EAR = 10;
/** Seconds after something happens within which it may still be called out. */
const NEWS = 2;
/** Metres past which a foe has left its place, and within which of where it last showed it is worth pinning. */
const MOVED = 1.5;
const PINNED = 4;

/** Shares what it senses. Returns whether the foe is lost. */
function report(me: Self, hunt: Hunt, board: Board, aim: Vector | undefined): boolean {
  const { time } = me;
  if (hunt.isInSight && time - board.seenAt > BY_EAR) board.foundAt = time;
  if (hunt.isSensed && time - board.foundAt < NEWS) me.bark('contact', hunt.position);
  if (aim) board.rise = aim.y - hunt.position.y;
  if (hunt.isInSight || hunt.reason === 'was hit') board.metAt = Math.max(board.metAt, hunt.time);
  if (distance(hunt.position, board.haunt) > MOVED) Object.assign(board, { haunt: hunt.position, movedAt: hunt.time });
  if (hunt.isInSight) {
    board.mark = above(hunt.position, board.rise);
    board.seenAt = hunt.time;
    board.hasTold = false;
    return false;
  }
  if (board.missedAt <= hunt.time && me.canSee(board.mark)) board.missedAt = time;
  return time - hunt.time > (board.missedAt > hunt.time ? MISSED : STALE);
}

/** While the foe keeps down near where it last showed, the first who has a line to that place pins it. */
function pin({ me, hunt, board, state, settings }: Fight, post: Post | undefined): void {
  const { id, time } = me;
  const { mark, seenAt, missedAt } = board;
  const isDown = missedAt > seenAt && time - seenAt < settings.pinTime && distance(hunt.position, mark) < PINNED;
  if (!isDown || !isHeld(postOf(board, board.pinner), time)) board.pinner = undefined;
  if (!isDown || !post) return;
  const muzzle = above(post.peek, state.eyeHeight);
  if (!board.hasTold && time - seenAt < NEWS) {
    const { body } = pictureOf(me, hunt, settings);
    board.hasTold = me.isSheltered(body, muzzle) && me.bark('behind-cover', body);
  }
  if (board.pinner !== undefined || hunt.size < 2 || post.flaw === 'blind') return;
  if (post.way.length > 2 || me.isSheltered(mark, muzzle)) {
    // If nobody is in place to, one who is on its way stops to do it.
    if (time - seenAt < MISSED || post.move === 'flank' || !me.canHit(mark)) return;
    const here = me.floor.nearest(me.position) ?? me.position;
    Object.assign(post, { position: here, peek: here, way: [], isCover: false, isLow: false, bark: undefined });
  }
  board.pinner = id;
  Object.assign(post, { flaw: undefined, isProbe: false });
}

/**
 * Fights with a weapon that is not for melee. It keeps its distance, takes cover, and peeks to fire in its turn. It
 * moves when it is flanked or rushed, and goes round a foe that stays put. When the foe drops out of sight, one pins the
 * place while the others move to see behind it, and after `pinTime` seconds they search. `keepOff` is the share of its
 * weapon's range at which it likes to be. `standHeight` and `crouchHeight` are the metres from the floor to its head.
 */
export const soldier: Behaviour<State, Settings> = {
  name: 'soldier',
  state: { plansAt: 0, eyeHeight: 0 },
  settings: { pace: 1, keepOff: 0.5, flanks: true, pinTime: 6, ...BUILD },
  decide(me, state, settings) {
    const { weapon } = me;
    const hunt = weapon && !weapon.isMelee ? me.hunt : undefined;
    if (!weapon || !hunt) return undefined;
    const { aim, id, time } = me;
    if (!me.canWalk) return aim && { state: 'fire', reason: hunt.reason, lookAt: aim, attack: true };
    const board = boardOf(hunt);
    const isLost = report(me, hunt, board, aim);
    if (!me.isActive) state.plansAt = 0;
    const own = me.isActive ? postOf(board, id) : undefined;
    if (!own && postOf(board, id)) changePost(me, board);
    // One who is on its way round is given time to get there.
    const patience = settings.pinTime * (own?.isProbe && !own.hasArrived ? 2 : 1);
    const isOver = time - board.metAt > BY_EAR + patience || (isLost && time - hunt.time > patience);
    // One who has looked and found nothing is the first to search.
    const hasLooked = isLost && (!me.isActive || (own?.isProbe && own.flaw === 'blind'));
    if (isOver || hasLooked) {
      if (me.isActive && postsOfOthers(me, board).length === 0) me.bark('lost', hunt.position);
      if (own) changePost(me, board);
      return undefined;
    }
    const fight = { me, hunt, weapon, board, state, settings, isLost };
    pin(fight, own);
    const post = keepPost(fight, own);
    if (!post) {
      if (isLost) return undefined;
      const closing = { state: aim ? 'fire' : 'advance', reason: hunt.reason, pace: settings.pace, attack: !!aim };
      return aim
        ? { ...closing, lookAt: aim }
        : { ...closing, goal: hunt.position, within: hunt.isSensed ? tooNear(fight) : 0, oneWay: true };
    }
    post.hasArrived ||=
      post.way.length === 0 && (me.isAt(post.position, 2 * ON_THE_SPOT) || me.isAt(post.peek, ON_THE_SPOT));
    if (post.bark && (post.hasArrived || time - post.since > NEWS || me.bark(post.bark, post.position)))
      post.bark = undefined;
    return post.hasArrived ? hold(fight, post, aim) : goTo(fight, post, aim);
  },
};

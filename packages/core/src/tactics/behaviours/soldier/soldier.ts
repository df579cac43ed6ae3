import { distance, hypot, type Vector } from '../../../math/index.js';
import type { Behaviour, Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { hasTurn } from '../turns.js';
import { type Board, boardOf, isHeld, type Post, postsOfOthers } from './board.js';
import { above, BUILD, nextOn, ON_THE_SPOT, pictureOf } from './ground.js';
import { type Fight, keepPost, type Settings, type State, tooNear } from './posts.js';

/** Seconds with no news of the foe after which one who waits takes a look, and after which the foe is lost anyway. */
const CURIOUS = 1.5;
const STALE = 3.5;
/** Seconds for which a foe must be missed to be lost, and for which a soldier peeks in vain before it moves. */
const MISSED = 1.2;
const BLIND = 0.5;
/** Seconds after the last sight of the foe for which its noises keep the fight going. */
const BY_EAR = 10;
/** Seconds after setting out within which it may still say so. */
const NEWS = 2;
/** Metres past which a foe has left its place. */
const MOVED = 1.5;
/** The share of its pace at which it edges on while it aims. */
const EDGING = 0.25;

/** Metres to each side that one with no cover steps. */
const SWAY = 1.5;
/** Metres from where it last showed within which a foe is worth pinning. */
const PINNED = 4;

const REASONS = {
  advance: 'moves up',
  flank: 'goes round the target',
  cover: 'takes cover',
  'back-off': 'keeps its distance',
};

/** Shares what it senses. Returns whether the foe is lost. */
function report(me: Self, hunt: Hunt, board: Board, aim: Vector | undefined): boolean {
  const { time } = me;
  if (hunt.isSensed && time - board.seenAt > BY_EAR) me.bark('contact', hunt.position);
  if (aim) board.rise = aim.y - hunt.position.y;
  if (hunt.isInSight || hunt.reason === 'was hit') board.metAt = Math.max(board.metAt, hunt.time);
  if (distance(hunt.position, board.haunt) > MOVED) Object.assign(board, { haunt: hunt.position, movedAt: hunt.time });
  if (hunt.isInSight) {
    board.mark = above(hunt.position, board.rise);
    board.seenAt = hunt.time;
    return false;
  }
  if (board.missedAt <= hunt.time && me.canSee(board.mark)) board.missedAt = time;
  return time - hunt.time > (board.missedAt > hunt.time ? MISSED : STALE);
}

/** Fires from where it stands, or as it backs away. */
function fireOnTheWay(fight: Fight, moving: Intent, aim: Vector | undefined): Intent {
  const { me, board, hunt, settings } = fight;
  const isPressed = me.isAt(hunt.position, 1.5 * tooNear(fight));
  // It leaves the shooting to friends who are in place, if they are enough. A flanker would rather not be noticed.
  const isCovered = (): boolean =>
    postsOfOthers(me, board).filter(({ hasArrived, flaw }) => hasArrived && !flaw).length >=
    (moving.state === 'flank' ? 1 : 3);
  const isDue = aim && (isPressed || !isCovered());
  const isCommitted = (me.attack === 'aiming' || me.attack === 'attacking') && !fight.isLost;
  if (!isDue && !isCommitted) return moving;
  if (!hasTurn(me)) return { ...moving, attack: true };
  const pace = isPressed ? settings.pace : me.attack === 'attacking' ? 0 : EDGING * settings.pace;
  return { ...moving, pace, lookAt: hunt.position, attack: true };
}

function goTo(fight: Fight, post: Post, aim: Vector | undefined): Intent {
  const { me, hunt, weapon, settings, isLost } = fight;
  const moving = {
    state: post.move,
    reason: REASONS[post.move],
    goal: nextOn(me, post.way) ?? (isLost ? post.peek : post.position),
    pace: settings.pace,
    lookAt: me.isAt(hunt.position, 1.2 * weapon.range) ? hunt.position : undefined,
    cover: post.isCover ? post.position : undefined,
  };
  return fireOnTheWay(fight, moving, aim);
}

/** Keeps behind its cover until it has a turn, and then steps out or stands up. */
function hold(fight: Fight, post: Post, aim: Vector | undefined): Intent {
  const { me, hunt, board, settings, isLost } = fight;
  const { id, time, attack } = me;
  const isPinning = board.pinner === id;
  const cover = post.isCover ? post.position : undefined;
  const common = { lookAt: hunt.position, cover, attack: isPinning ? board.mark : !isLost && (!post.flaw || !!aim) };
  const isLooking = !isPinning && (isLost || time - hunt.time > CURIOUS);
  if (!hasTurn(me) && !isLooking) {
    post.blindSince = undefined;
    if (cover)
      return {
        ...common,
        state: 'cover',
        reason: 'waits for its turn',
        goal: cover,
        pace: settings.pace,
        crouch: post.isLow,
      };
    return { ...common, state: 'fire', reason: 'has no cover', goal: sway(fight, post), pace: settings.pace / 2 };
  }
  const isBlind = me.isAt(post.peek, ON_THE_SPOT) && !aim && !(isPinning && attack !== 'closing');
  post.blindSince = isBlind ? (post.blindSince ?? time) : undefined;
  if (time - (post.blindSince ?? time) > BLIND) post.flaw = 'blind';
  if (
    attack === 'aiming' &&
    (isPinning ||
      postsOfOthers(me, board).some(({ move, way }) => (move === 'advance' || move === 'flank') && way.length > 1))
  )
    me.bark('covering', hunt.position);
  const pace = (attack === 'aiming' || attack === 'attacking' ? EDGING : 1) * settings.pace;
  const reason = isPinning ? 'keeps the target down' : hasTurn(me) ? 'has its turn' : 'takes a look';
  return { ...common, state: isPinning ? 'pin' : 'fire', reason, goal: post.peek, pace };
}

/** In the open it steps from side to side, so as not to be a sitting mark. */
function sway({ me, hunt }: Fight, post: Post): Vector {
  const { position } = post;
  const [x, z] = [hunt.position.z - position.z, position.x - hunt.position.x];
  const far = (post.side * SWAY) / (hypot(x, z) || 1);
  const goal = me.floor.slide(position, { x: position.x + far * x, y: position.y, z: position.z + far * z });
  if (me.isAt(goal, 1.5 * ON_THE_SPOT)) post.side = -post.side;
  return goal;
}

/** While the foe keeps down near where it last showed, the first whose post has a line to that place pins it. */
function choosePinner({ me, hunt, board, state, settings }: Fight): void {
  const { id, time } = me;
  const { mark, seenAt, missedAt, posts } = board;
  const isDown = missedAt > seenAt && time - seenAt < settings.pinTime && distance(hunt.position, mark) < PINNED;
  if (!isDown || hunt.size < 2 || (board.pinner !== undefined && !isHeld(posts[board.pinner], time)))
    board.pinner = undefined;
  const post: Post | undefined = posts[id];
  if (!isDown || hunt.size < 2 || board.pinner !== undefined || !post || post.way.length > 2 || post.isProbe) return;
  const muzzle = above(post.peek, state.eyeHeight);
  if (post.flaw === 'blind' || me.isSheltered(mark, muzzle)) return;
  board.pinner = id;
  post.flaw = undefined;
  const { body } = pictureOf(me, hunt, settings);
  if (me.isSheltered(body, muzzle)) me.bark('behind-cover', body);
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
    if (!me.isActive) {
      delete board.posts[id];
      state.plansAt = 0;
    }
    const own: Post | undefined = board.posts[id];
    // One who is on its way round is given time to get there.
    const patience = settings.pinTime * (own?.isProbe && !own.hasArrived ? 2 : 1);
    const isOver = time - board.metAt > BY_EAR + patience || (isLost && time - hunt.time > patience);
    // One who has looked and found nothing is the first to search.
    const hasLooked = isLost && (!me.isActive || (own?.isProbe && own.flaw === 'blind'));
    if (isOver || hasLooked) {
      if (me.isActive && postsOfOthers(me, board).length === 0) me.bark('lost', hunt.position);
      delete board.posts[id];
      return undefined;
    }
    const fight = { me, hunt, weapon, board, state, settings, isLost };
    choosePinner(fight);
    const post = keepPost(fight);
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

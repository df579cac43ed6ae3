// What a soldier does on its way to a post, and once it is there.

import { hypot, type Vector } from '../../../math/index.js';
import type { Intent } from '../../squad/knowledge.js';
import { hasTurn } from '../turns.js';
import { type Post, postsOfOthers } from './board.js';
import { nextOn, ON_THE_SPOT } from './ground.js';
import { type Fight, tooNear } from './posts.js';

/** Seconds with no news of the foe after which one who waits takes a look, and for which it peeks in vain before it moves. */
const CURIOUS = 1.5;
const BLIND = 0.5;
/** The share of its pace at which it edges on while it aims. */
const EDGING = 0.25;
/** Metres to each side that one with no cover steps. */
const SWAY = 1.5;

const REASONS = {
  advance: 'moves up',
  flank: 'goes round the target',
  cover: 'takes cover',
  'back-off': 'keeps its distance',
};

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

/** Follows its way, with an eye on the foe. */
export function goTo(fight: Fight, post: Post, aim: Vector | undefined): Intent {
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
export function hold(fight: Fight, post: Post, aim: Vector | undefined): Intent {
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

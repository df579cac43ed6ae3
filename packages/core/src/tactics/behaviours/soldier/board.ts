// What the soldiers of one hunt tell each other. It is kept on the hunt's blackboard, and ends with the hunt.

import type { Vector } from '../../../math/index.js';
import type { FightingPosition } from '../../places/fighting.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';

/** Seconds after which one who no longer speaks up has left the fight. */
const SILENCE = 1;

/** One soldier's place in the fight. */
export interface Post extends FightingPosition {
  owner: number;
  /** How it goes there. */
  move: 'advance' | 'flank' | 'cover' | 'back-off';
  /** Its cover is too low to stand behind. */
  isLow: boolean;
  hasArrived: boolean;
  /** It was chosen to see where a foe that is lost has gone. */
  isProbe: boolean;
  /** What is wrong with it, if it is to be given up. */
  flaw: 'flanked' | 'rushed' | 'blind' | 'no line' | 'in danger' | undefined;
  /** When it was chosen, last checked, and last held. */
  since: number;
  checkedAt: number;
  heldAt: number;
  /** Since when it has peeked to no purpose. */
  blindSince: number | undefined;
  /** To which side it sways, if it has no cover: 1 or -1. */
  side: number;
  /** What it has yet to call out. */
  bark: string | undefined;
}

export interface Board {
  posts: Post[];
  /** When the foe was found, and when it was last sensed or felt. */
  foundAt: number;
  metAt: number;
  /** Where and when it last showed, and when a look there last found it gone. */
  mark: Vector;
  seenAt: number;
  missedAt: number;
  /** One has called out where it went. */
  hasTold: boolean;
  /** Metres above the foe's position of the part of it that could last be hit. */
  rise: number;
  /** When a flank may next be tried. */
  flankAt: number;
  /** Where the foe has stayed, and since when. */
  haunt: Vector;
  movedAt: number;
  /** Who keeps a lost foe's head down. */
  pinner: number | undefined;
}

export function boardOf({ shared, position }: Hunt): Board {
  shared.soldiers ??= {
    posts: [],
    foundAt: -Infinity,
    metAt: -Infinity,
    mark: position,
    seenAt: -Infinity,
    missedAt: -Infinity,
    hasTold: false,
    rise: 0,
    flankAt: 0,
    haunt: position,
    movedAt: -Infinity,
    pinner: undefined,
  } satisfies Board;
  return shared.soldiers;
}

export const isHeld = (post: Post | undefined, time: number): boolean => !!post && time - post.heldAt < SILENCE;

export const postOf = ({ posts }: Board, id: number | undefined): Post | undefined =>
  posts.find(({ owner }) => owner === id);

export const postsOfOthers = ({ id, time }: Self, { posts }: Board): Post[] =>
  posts.filter((post) => post.owner !== id && isHeld(post, time));

/** Gives up its post, for another if it has one. */
export function changePost(me: Self, board: Board, next?: Post): void {
  board.posts = [...postsOfOthers(me, board), ...(next ? [next] : [])];
}

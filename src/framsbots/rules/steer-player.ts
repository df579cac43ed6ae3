import type { Arena } from '../arena.js';
import { groundDistance } from '../spots.js';

/** The player walks to where it was sent, and rests there. */
export function steerPlayer({ player: { walker }, goal, balance }: Arena): void {
  walker.goal = goal;
  walker.resting = !goal || groundDistance(walker.position, goal) <= balance.restRadius;
}

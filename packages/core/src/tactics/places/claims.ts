import { amount, vector } from '../../fields/checks.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { agentIn, livingAgentIn } from '../agents.js';
import { type Claim, tacticsOf } from '../world-tactics.js';

/** Everyone's claims but `agent`'s. A claim ends with its agent. */
export const claimsOfOthers = (world: World, agent: Agent | undefined): Claim[] =>
  tacticsOf(world).claims.filter(({ id }) => id !== agent?.id && world.get(id));

export const isClaimed = (claims: readonly Claim[], point: Vector): boolean =>
  claims.some(({ position, radius }) => distance(position, point) <= radius);

/**
 * Keeps the places within `radius` metres of `position` out of everyone else's queries, in place of the agent's last
 * claim. Returns false, and changes nothing, if another has claimed `position`.
 */
export function claimPlace(world: World, agent: Agent, position: Vector, radius = 1): boolean {
  const { id } = agentIn(world, agent, 'agent');
  const claim = { id, position: vector(position, 'position'), radius: amount(radius, 'radius') };
  const others = claimsOfOthers(world, agent);
  if (isClaimed(others, claim.position)) return false;
  tacticsOf(world).claims = [...others, claim];
  return true;
}

export function releasePlace(world: World, agent: Agent): void {
  tacticsOf(world).claims = claimsOfOthers(world, livingAgentIn(world, agent, 'agent'));
}

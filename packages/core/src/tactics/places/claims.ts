import { listOf, or, record, vector } from '../../fields/checks.js';
import { shared, type ValueOf } from '../../fields/field.js';
import { Store } from '../../fields/store.js';
import { floorPoint, id, metres } from '../../fields/units.js';
import { distance, type Vector } from '../../math/vector.js';
import { Attachment, type Part } from '../../state/attachment.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { agentIn, livingAgentIn } from '../agents.js';

const CLAIM = record({ id, position: floorPoint, radius: metres });
export type Claim = ValueOf<typeof CLAIM>;

class Claims implements Part {
  readonly kind = 'claims';
  readonly stored = new Store();
  readonly all = this.stored.declare({ claims: or(shared(listOf(CLAIM)), []) });

  memberIds(): number[] {
    return this.all.claims.map((claim) => claim.id);
  }
}

export const attachClaims = (world: World): Claims => new Attachment(stateOf(world), new Claims()).edit();

const claimsIn = (world: World): Claims | undefined =>
  stateOf(world)
    .attachments.held.findLast((each) => each.read() instanceof Claims)
    ?.edit() as Claims | undefined;

/** Everyone's claims but `agent`'s. A claim ends with its agent. */
export const claimsOfOthers = (world: World, agent: Agent | undefined): Claim[] =>
  claimsIn(world)?.all.claims.filter((claim) => claim.id !== agent?.id && world.get(claim.id)) ?? [];

export const isClaimed = (claims: readonly Claim[], point: Vector): boolean =>
  claims.some(({ position, radius }) => distance(position, point) <= radius);

/**
 * Keeps the places within `radius` metres of `position`, by default {@value claimPlace.radius}, out of everyone else's
 * queries. It replaces the agent's last claim. Returns false, and changes nothing, if another has claimed `position`.
 */
export function claimPlace(world: World, agent: Agent, position: Vector, radius = 1): boolean {
  agentIn(world, agent, 'agent');
  const claim = { id: agent.id, position: vector(position, 'position'), radius: metres(radius, 'radius') };
  const others = claimsOfOthers(world, agent);
  if (isClaimed(others, claim.position)) return false;
  (claimsIn(world) ?? attachClaims(world)).all.claims = [...others, claim];
  return true;
}

/** Gives up an agent's claim on a place. */
export function releasePlace(world: World, agent: Agent): void {
  const others = claimsOfOthers(world, livingAgentIn(world, agent, 'agent'));
  const claims = claimsIn(world);
  if (claims) claims.all.claims = others;
}

import { byteLengthOf, intsOf } from '../blocks.js';
import { DETECTS, EXCEPTION_INTS, FOE, FRIEND, NEUTRAL, TEAM, TEAM_MASK_INTS } from '../layout/agents.js';
import { HAS_TEAM_EXCEPTIONS, TEAM_EXCEPTIONS, TEAM_MASKS } from '../layout/heap.js';
import { type int, ints } from '../memory.js';

/** The index in `ints` of a pair of teams' row in `TEAM_EXCEPTIONS`, or of the free row where it belongs. */
export function findException(team: int, other: int): int {
  const rowMask = (byteLengthOf(TEAM_EXCEPTIONS) >> 4) - 1;
  // The factors are small enough that JavaScript's products stay exact.
  let row = (((team & 0xffff) * 30011) ^ ((other & 0xffff) * 7919)) & rowMask;
  let at = intsOf(TEAM_EXCEPTIONS) + EXCEPTION_INTS * row;
  while (ints[at + 2] !== 0 && (ints[at] !== team || ints[at + 1] !== other)) {
    row = (row + 1) & rowMask;
    at = intsOf(TEAM_EXCEPTIONS) + EXCEPTION_INTS * row;
  }
  return at;
}

/** How one numbered team regards another, as an attitude's bit. */
export function attitudeOf(team: int, other: int): int {
  const exception = ints[HAS_TEAM_EXCEPTIONS] === 0 ? 0 : ints[findException(team, other) + 2];
  return exception !== 0 ? exception : team === other ? FRIEND : FOE;
}

/** The bits of the teams that an agent's sight may detect. `tags` is the index of its tags. @inline */
export function wantedBitsOf(tags: int): int {
  const detects = ints[tags + DETECTS];
  const masks = intsOf(TEAM_MASKS) + TEAM_MASK_INTS * ints[tags + TEAM];
  return (
    ((detects & FRIEND) !== 0 ? ints[masks] : 0) |
    ((detects & NEUTRAL) !== 0 ? ints[masks + 1] : 0) |
    ((detects & FOE) !== 0 ? ints[masks + 2] : 0)
  );
}

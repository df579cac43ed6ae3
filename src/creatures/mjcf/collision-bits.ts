// MuJoCo lets two shapes collide when the `contype` of either shares a bit with the `conaffinity` of the other.

/** Parts carry this bit, and all ground accepts it. */
export const PART_BIT = 1;
/** Living sticks carry this bit. Blocks accept it, so that a stick cannot cut a corner, and so do frozen bodies. */
export const STICK_BIT = 2;

const IDENTITY_BITS = 0xffff << 2;

/**
 * Makes the sticks of creature number `index` meet those of all others, but not each other: they carry the number and
 * accept its complement, and of two different numbers one has a bit that the other lacks.
 */
export function stickBits(index: number): { contype: number; conaffinity: number } {
  return { contype: STICK_BIT | (index << 2), conaffinity: ~(index << 2) & IDENTITY_BITS };
}

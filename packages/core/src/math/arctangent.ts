// The part of portable.ts that the kernel is compiled from too, so it keeps to what AssemblyScript accepts.

/** 1 + s/3 + s²/5 + ..., the series behind both atan and log. Needs |s| below 0.04. @inline */
export function oddReciprocalSeries(s: number): number {
  const tail: number = 1 / 13 + s * (1 / 15 + s * (1 / 17 + s * (1 / 19 + s * (1 / 21 + s * (1 / 23)))));
  return 1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s * tail)))));
}

/** @inline */
function atanWithinOne(x: number): number {
  const half: number = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * quarter * oddReciprocalSeries(-quarter * quarter);
}

/** As `Math.atan2`, with the same bits in every engine. It is 0 at the origin. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  if (across === 0 && along === 0) return 0;
  const toNearerAxis = atanWithinOne(Math.min(across, along) / Math.max(across, along));
  const acute = across > along ? Math.PI / 2 - toNearerAxis : toNearerAxis;
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

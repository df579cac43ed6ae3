/** Any foe in sight beats any other. In sight the nearer wins; out of it, the one with the fresher news. */
export const defaultScore = (seen: boolean, distance: number, newsAge: number): number =>
  seen ? 1 / (1 + distance) : -1 - newsAge;

/** Whether a rival is enough better to be worth a switch. `margin` is a share of the current score. */
export const outscores = (rival: number, current: number, margin: number): boolean =>
  rival > (Number.isFinite(current) ? current + margin * Math.abs(current) : current);

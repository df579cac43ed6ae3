export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** From an arrow's middle to the rim of the view, or to a part of the HUD, px. */
const ARROW_MARGIN = 16;

/** A caption gives way by steps of this many pixels, and by no more than this many of them. */
const GIVING_WAY = { step: 6, steps: 10 };

const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const boxAround = ({ x, y }: Point, across: number, down = across): Box => ({
  left: x - across,
  top: y - down,
  right: x + across,
  bottom: y + down,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = ({ left, top, right, bottom }: Box, { x, y }: Point): boolean =>
  x > left && x < right && y > top && y < bottom;

/** The slab test: between which multiples of `step` a ray is inside a box. It misses if `enter` is past `exit`. */
function crossing(box: Box, from: Point, step: Point): { enter: number; exit: number } {
  const across = [(box.left - from.x) / step.x, (box.right - from.x) / step.x];
  const down = [(box.top - from.y) / step.y, (box.bottom - from.y) / step.y];
  return {
    enter: Math.max(Math.min(...across), Math.min(...down)),
    exit: Math.min(Math.max(...across), Math.max(...down)),
  };
}

/** The part of a view that the HUD leaves clear. All is in CSS pixels from its top left corner. */
export class ClearView {
  private readonly bounds: Box;

  constructor(
    width: number,
    height: number,
    private readonly hud: readonly Box[],
  ) {
    this.bounds = { left: 0, top: 0, right: width, bottom: height };
  }

  shows(point: Point): boolean {
    return holds(this.bounds, point) && !this.hud.some((box) => holds(box, point));
  }

  /** The share of a step from the middle that a thing of some radius can take before it meets the HUD. */
  roomFor(step: Point, radius: number): number {
    const middle = { x: this.bounds.right / 2, y: this.bounds.bottom / 2 };
    return this.hud.reduce((share, box) => {
      // One that the thing touches already is only kept from coming nearer.
      const gap = Math.max(box.left - middle.x, middle.x - box.right, box.top - middle.y, middle.y - box.bottom);
      const { enter, exit } = crossing(grown(box, Math.min(radius, gap - 1)), middle, step);
      return enter > 0 && enter <= exit ? Math.min(share, enter) : share;
    }, 1);
  }

  /** The least shift down or up that takes a box clear of the HUD and of other boxes, or 0 if no small one does. */
  shiftToFree(box: Box, taken: readonly Box[]): number {
    const others = [...this.hud, ...taken];
    for (let steps = 0; steps <= GIVING_WAY.steps; steps++) {
      for (const shift of [steps * GIVING_WAY.step, -steps * GIVING_WAY.step]) {
        const shifted = { ...box, top: box.top + shift, bottom: box.bottom + shift };
        const isInView = shifted.top >= 0 && shifted.bottom <= this.bounds.bottom;
        if (isInView && !others.some((other) => overlap(shifted, other))) return shift;
      }
    }
    return 0;
  }

  /** Where to point at what is not shown: the last clear place on the line to it from the middle. */
  arrowTo(point: Point): Point & { angle: number } {
    const middle = { x: this.bounds.right / 2, y: this.bounds.bottom / 2 };
    const step = { x: point.x - middle.x, y: point.y - middle.y };
    let t = Math.min(1, crossing(grown(this.bounds, -ARROW_MARGIN), middle, step).exit);
    // Farthest first, so that backing out of one box into another is caught.
    const spans = this.hud.map((box) => crossing(grown(box, ARROW_MARGIN), middle, step));
    for (const { enter, exit } of spans.sort((a, b) => b.enter - a.enter)) {
      if (enter > 0 && enter < t && t <= exit) t = enter;
    }
    return { x: middle.x + t * step.x, y: middle.y + t * step.y, angle: Math.atan2(step.y, step.x) };
  }
}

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

const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

const holds = ({ left, top, right, bottom }: Box, { x, y }: Point): boolean =>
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

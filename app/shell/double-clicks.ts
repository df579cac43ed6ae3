const CONTROLS = 'button, a, summary, .toggle';
/** The most between the presses of a double click, in ms and px. A finger is quicker than a mouse, and less exact. */
const LIMITS = { mouse: { ms: 500, px: 6 }, touch: { ms: 350, px: 24 } };

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROLS) : null);

function follows(press: PointerEvent, earlier: PointerEvent): boolean {
  const { ms, px } = press.pointerType === 'touch' ? LIMITS.touch : LIMITS.mouse;
  const away = Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY);
  return press.timeStamp - earlier.timeStamp < ms && away < px;
}

/**
 * Makes a double click on any control do what one click does. Its second half would otherwise undo the first, or land
 * on whatever the first uncovered. A control with `data-repeats` takes the third click and those after it.
 */
export function ignoreSecondClicks(): void {
  /** What the first of the present run of clicks was on. */
  let control: Element | null = null;
  let press: PointerEvent | undefined;
  /** Of the presses in this run. Pointer events carry no such count, and nor do Safari's taps. */
  let presses = 0;

  const onPointerDown = (event: PointerEvent): void => {
    presses = control && press && follows(event, press) ? presses + 1 : 1;
    press = event;
    // A finger that drags makes no mouse event to say so.
    if (presses === 1 && event.pointerType === 'touch') control = null;
    // The control itself may be one that is held or dragged.
    if (presses > 1 && controlOf(event) !== control) event.stopImmediatePropagation();
  };
  const onMouse = (event: MouseEvent): void => {
    // A key or a script made it.
    if (event.detail === 0) return;
    const count = press?.pointerType === 'touch' ? presses : event.detail;
    if (count === 1) control = event.type === 'click' ? controlOf(event) : null;
    if (count === 1 || !control) return;
    if (count > 2 && controlOf(event) === control && control.hasAttribute('data-repeats')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
}

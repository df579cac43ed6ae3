/** Nobody aims at a button that has been there for less than this, ms. */
const SETTLING_MS = 500;
/** Space counts again after it has been let be for this long, ms. */
const LULL_MS = 1500;

/**
 * For a dialog that opens in the midst of play: the clicks and the Space bar that were meant for the game must not
 * press its buttons. Returns a function that ends it.
 */
export function ignoreStrayPresses(dialog: HTMLElement): () => void {
  dialog.classList.add('settling');
  const settling = setTimeout(() => dialog.classList.remove('settling'), SETTLING_MS);
  let lastSpace = performance.now();
  let isStray = true;
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') lastSpace = Number.NEGATIVE_INFINITY;
    if (event.code !== 'Space') return;
    if (event.type === 'keydown') isStray = event.timeStamp - lastSpace < LULL_MS;
    if (!isStray) return;
    lastSpace = event.timeStamp;
    event.preventDefault();
  };
  dialog.addEventListener('keydown', onKey);
  dialog.addEventListener('keyup', onKey);
  return () => clearTimeout(settling);
}

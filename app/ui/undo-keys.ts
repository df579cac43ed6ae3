/** What Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y ask for, also with ⌘. */
export function undoKeyOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return undefined;
  return key === 'y' || event.shiftKey ? 'redo' : 'undo';
}

/** A text area keeps the browser's own undo, and so does a dialog. Returns a function that stops listening. */
export function listenToUndoKeys(target: { undo(): void; redo(): void }): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = undoKeyOf(event);
    if (!action || (event.target instanceof Element && event.target.closest('dialog, textarea'))) return;
    event.preventDefault();
    target[action]();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

/** What Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y ask for, also with ⌘. */
export function undoKeyOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return undefined;
  return key === 'y' || event.shiftKey ? 'redo' : 'undo';
}

/** Given the name of a field, each takes only a step that changes that field and no other. */
export interface Undoable {
  undo(field?: string): void;
  redo(field?: string): void;
}

/**
 * A text area keeps the browser's own undo, and so does a dialog. In a named field the keys undo only that field.
 * Returns a function that stops listening.
 */
export function listenToUndoKeys(target: Undoable): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = undoKeyOf(event);
    if (!action || (event.target instanceof Element && event.target.closest('dialog, textarea'))) return;
    event.preventDefault();
    target[action]((event.target instanceof HTMLInputElement && event.target.name) || undefined);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

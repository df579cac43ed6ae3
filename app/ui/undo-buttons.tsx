import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { History } from '../store/history.js';
import { useValue, type Watchable } from '../store/value.js';
import { Button } from './button.js';
import type { Undoable } from './undo-keys.js';

export function UndoButtons({ editor }: { editor: Undoable & { history: Watchable<History<unknown>> } }): JSX.Element {
  const { past, future } = useValue(editor.history);
  return (
    <>
      <Button icon={Undo2} label="Undo" repeats disabled={past.length === 0} onClick={() => editor.undo()} />
      <Button icon={Redo2} label="Redo" repeats disabled={future.length === 0} onClick={() => editor.redo()} />
    </>
  );
}

import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.js';
import { ignoreStrayPresses } from './stray-presses.js';
import { Toasts } from './toasts.js';

export interface DialogProps {
  title: string;
  /** Called for Escape and the close button. Without it, the dialog must be answered. */
  onClose?(): void;
  /** It opens unasked, while the user may still be playing. */
  interrupts?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, interrupts, children, class: extra = '' }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useLayoutEffect(() => (interrupts ? ignoreStrayPresses(dialog.current as HTMLElement) : undefined), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    onClose?.();
  };
  const onCancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog ref={dialog} class={`dialog card ${extra}`} aria-labelledby={id} onKeyDown={onKeyDown} onCancel={onCancel}>
      <div class="stack">
        <header class="row">
          <h2 id={id}>{title}</h2>
          {onClose && <Button kind="quiet" icon={X} label="Close" onClick={onClose} />}
        </header>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}

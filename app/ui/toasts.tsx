import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from '../../src/input/input-error.js';
import { useValue, Value } from '../store/value.js';
import { Button } from './button.js';
import { Message, type Tone } from './notice.js';

interface Toast {
  text: string;
  tone: Tone;
}

const MOST_SHOWN = 3;
const SHOWN_MS = { info: 5000, success: 4000, error: 20_000 };

const toasts = new Value<Toast[]>([]);

const dismiss = (gone: Toast): void => toasts.set(toasts.get().filter((each) => each !== gone));

/** Shows a passing message over any screen. */
export function toast(text: string, tone: Tone = 'info'): void {
  const added = { text, tone };
  toasts.set([...toasts.get().filter((each) => each.text !== text), added].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(added), SHOWN_MS[tone]);
}

export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return `Something went wrong (${error instanceof Error ? error.message : String(error)}).`;
}

export const toastError = (error: unknown): void => toast(messageOf(error), 'error');

export function Toasts(): JSX.Element {
  const shown = useValue(toasts);
  const list = useRef<HTMLDivElement>(null);
  // Showing it anew lifts it above any dialog that opened since.
  useLayoutEffect(() => {
    list.current?.togglePopover(false);
    list.current?.togglePopover(shown.length > 0);
  }, [shown]);
  return (
    <div ref={list} class="toasts" popover="manual">
      <div class="stack">
        {shown.map((each) => (
          <Message
            key={each.text}
            tone={each.tone}
            action={<Button kind="quiet" icon={X} label="Dismiss" onClick={() => dismiss(each)} />}
          >
            {each.text}
          </Message>
        ))}
      </div>
    </div>
  );
}

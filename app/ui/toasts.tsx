import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from '../../src/input/internal.js';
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

/** A modal dialog makes all outside it deaf, so each has its own `Toasts`, and the latest of those speaks. */
const hosts = new Value<object[]>([]);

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
  const list = useRef<HTMLDivElement>(null);
  const all = useValue(toasts);
  const shown = useValue(hosts).at(-1) === list ? all : [];
  useLayoutEffect(() => {
    hosts.set([...hosts.get(), list]);
    return () => hosts.set(hosts.get().filter((host) => host !== list));
  }, []);
  // Before Safari 17 there are no popovers, and the list is an ordinary element that its style keeps on top.
  useLayoutEffect(() => void list.current?.togglePopover?.(shown.length > 0), [shown.length]);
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

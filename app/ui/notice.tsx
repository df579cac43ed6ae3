import { CircleCheck, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const ICONS = { info: Info, success: CircleCheck, error: TriangleAlert };

export type Tone = keyof typeof ICONS;

interface MessageProps {
  tone?: Tone;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A line of news, in the flow of a page. */
export function Message({ tone = 'info', action, children }: MessageProps): JSX.Element {
  const Icon = ICONS[tone];
  return (
    <div class={`message ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={20} strokeWidth={2.5} aria-hidden />
      <span>{children}</span>
      {action}
    </div>
  );
}

/** Covers its parent with what went wrong. Its children are the buttons that lead out. */
export function Notice(props: { title: string; text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="cover">
      <div class="card stack" role="alert">
        <h2>{props.title}</h2>
        <p>{props.text}</p>
        {props.children && <div class="row centered">{props.children}</div>}
      </div>
    </div>
  );
}

/** A wait this long is offered its ways out, ms. */
const LONG_WAIT_MS = 4000;

interface LoadingProps {
  label: string;
  /** From 0 to 1. */
  progress?: number;
  /** The buttons that retry or leave. */
  children?: ComponentChildren;
}

/** Covers its parent while something loads. */
export function Loading({ label, progress, children }: LoadingProps): JSX.Element {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="cover loading">
      <div class="card stack" role="status">
        <h2>{label}…</h2>
        {progress !== undefined && <progress aria-label={label} value={progress} />}
        {isLong && children && <div class="row centered">{children}</div>}
      </div>
    </div>
  );
}

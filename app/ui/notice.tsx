import { CircleCheck, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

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

/** Covers its parent while something loads. `progress` is from 0 to 1. */
export function Loading({ label, progress }: { label: string; progress?: number }): JSX.Element {
  return (
    <div class="cover loading">
      <div class="card stack" role="status">
        <h2>{label}…</h2>
        {progress !== undefined && <progress aria-label={label} value={progress} />}
      </div>
    </div>
  );
}

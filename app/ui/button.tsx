import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { ignoreSecondClick } from './second-click.js';

export interface ButtonProps {
  kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /** Its name, when it shows only an icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  /** Makes it a switch. */
  pressed?: boolean;
  /** Ignores the second click of a double click, which would remove whatever took the first one's place. */
  removes?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  class?: string;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'plain', icon: Icon, label, href, pressed, removes, disabled, autofocus, onClick, children } = props;
  const shared = {
    class: `button ${kind} ${children === undefined ? 'icon-only' : ''} ${props.class ?? ''}`,
    'aria-label': label,
    title: label,
    autofocus,
    onClickCapture: removes ? ignoreSecondClick : undefined,
    onClick: () => onClick?.(),
    children: [Icon && <Icon key="icon" size={19} strokeWidth={2.5} aria-hidden />, children],
  };
  if (href !== undefined) return <a {...shared} href={href} />;
  return <button {...shared} type="button" aria-pressed={pressed} disabled={disabled} />;
}

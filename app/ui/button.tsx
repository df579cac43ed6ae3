import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

export interface ButtonProps {
  kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /** Its name, when it shows only an icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  /** Makes it a switch. */
  pressed?: boolean;
  /** For one that people press many times in a row, such as Undo. */
  repeats?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  class?: string;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'plain', icon: Icon, label, href, pressed, repeats, disabled, autofocus, onClick, children } = props;
  const shared = {
    class: `button ${kind} ${children === undefined ? 'icon-only' : ''} ${props.class ?? ''}`,
    'aria-label': label,
    title: label,
    autofocus,
    'data-repeats': repeats,
    onClick: () => onClick?.(),
    children: [Icon && <Icon key="icon" size={19} strokeWidth={2.5} aria-hidden />, children],
  };
  if (href !== undefined) return <a {...shared} href={href} />;
  return <button {...shared} type="button" aria-pressed={pressed} disabled={disabled} />;
}

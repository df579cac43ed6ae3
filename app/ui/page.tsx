import { House } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { hrefOf } from '../shell/route.js';
import { Button } from './button.js';

export interface PageProps {
  title: string;
  /** At the far end of the header. */
  actions?: ComponentChildren;
  /** Beside the main area, or under it on a phone. The CSS variable `--sidebar` sets its width. */
  sidebar?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A whole screen, with a way home. */
export function Page({ title, actions, sidebar, children, class: extra = '' }: PageProps): JSX.Element {
  return (
    <div class={`page ${extra}`}>
      <header class="row">
        <Button href={hrefOf('')} icon={House} label="Title screen" />
        <h1>{title}</h1>
        {actions}
      </header>
      <main>{children}</main>
      {sidebar && <aside class="stack">{sidebar}</aside>}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

import type { JSX } from 'preact';
import type { Mark } from './mark.js';
import './legend.css';

/** A line of a legend. */
export function Explanation({ mark }: { mark: Pick<Mark, 'name' | 'meaning' | 'picture'> }): JSX.Element {
  return (
    <>
      <svg class="mark-picture" viewBox="0 0 40 40" aria-hidden="true">
        {mark.picture}
      </svg>
      <p>
        <strong>{mark.name}.</strong> {mark.meaning}
      </p>
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field, VERBATIM } from './fields.js';

/** Takes a pasted link. One made by another copy of the app does as well, since only its fragment counts. */
export function LinkField({ onLink }: { onLink(link: string): void }): JSX.Element {
  const [link, setLink] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onLink(link);
  };
  return (
    <form class="link-field" onSubmit={submit}>
      <Field label="Or paste a link">
        {(id) => <input id={id} type="text" {...VERBATIM} onInput={(event) => setLink(event.currentTarget.value)} />}
      </Field>
      <button type="submit" class="button" disabled={link.trim() === ''}>
        Open link
      </button>
    </form>
  );
}

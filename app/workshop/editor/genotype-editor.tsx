import type { JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import { Field, VERBATIM } from '../../ui/fields.js';
import { Message } from '../../ui/notice.js';
import type { Fault, Span } from '../examine.js';
import { runsOf } from './runs.js';

interface GenotypeEditorProps {
  genotype: string;
  fault?: Fault;
  /** Text that is never read. */
  skipped?: readonly Span[];
  /** Shown beside the label. */
  reading?: string;
  locked: boolean;
  onChange(genotype: string): void;
}

/** A plain text area, with see-through letters, over a coloured copy of its text. */
export function GenotypeEditor({
  genotype,
  fault,
  skipped,
  reading,
  locked,
  onChange,
}: GenotypeEditorProps): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const faultId = useId();
  const offset = fault?.offset;
  const copy = useMemo(
    () =>
      runsOf(genotype, offset, skipped).map(({ text, kind }, index) =>
        kind === 'fault' ? (
          <mark key={index}>{text}</mark>
        ) : (
          <span key={index} class={kind}>
            {text}
          </span>
        ),
      ),
    [genotype, offset, skipped],
  );

  const goToFault = (): void => {
    if (!area.current || offset === undefined) return;
    area.current.focus({ preventScroll: true });
    area.current.setSelectionRange(offset, offset + 1);
    area.current.parentElement?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <>
      <Field label="Genotype" reading={reading}>
        {(id) => (
          <div class="genotype">
            <div>
              <pre aria-hidden>
                {copy}
                {'\n'}
              </pre>
              <textarea
                ref={area}
                id={id}
                value={genotype}
                placeholder="X(X,X)"
                readOnly={locked}
                {...VERBATIM}
                aria-invalid={fault !== undefined}
                aria-describedby={faultId}
                onInput={(event) => onChange(event.currentTarget.value)}
              />
            </div>
          </div>
        )}
      </Field>
      <div id={faultId} class="unless-empty">
        {fault && (
          <Message tone="error" action={offset !== undefined && <Button onClick={goToFault}>Show</Button>}>
            {fault.message}
          </Message>
        )}
      </div>
    </>
  );
}

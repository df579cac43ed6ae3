import { Trash2, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Creature, CreatureEntry } from '../../../src/creatures/internal.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';
import { describeModel, examine } from '../examine.js';
import { Portrait } from './portrait.js';

export type ListEntry = CreatureEntry & { note?: string };

/** Only those shown are grown, so a file of thousands opens at once. */
const PAGE = 100;
const FEWEST_TO_SEARCH = 12;

interface Actions {
  onOpen(creature: Creature): void;
  onRemove?(creature: Creature): void;
}

function Row({ entry, title, onOpen, onRemove }: Actions & { entry: ListEntry; title: string }): JSX.Element {
  const { creature, error, note } = entry;
  const examined = useMemo(() => creature && examine(creature), [creature]);
  const model = examined?.species?.model;
  return (
    <li>
      <button type="button" aria-disabled={!creature} onClick={() => creature && onOpen(creature)}>
        {model ? <Portrait model={model} /> : <TriangleAlert class="portrait broken" aria-hidden />}
        <span>
          <strong>{title}</strong>
          {note && <span class="muted">{note}</span>}
          {model ? (
            <span class="muted">{describeModel(model)}</span>
          ) : (
            <span class="broken">{creature ? `${examined?.fault?.message}. Open it to mend it.` : error}</span>
          )}
        </span>
      </button>
      {creature && onRemove && (
        <Button kind="quiet" icon={Trash2} label={`Remove ${title}`} onClick={() => onRemove(creature)} />
      )}
    </li>
  );
}

export function CreatureList({ entries, ...actions }: Actions & { entries: readonly ListEntry[] }): JSX.Element {
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const found = entries
    .map((entry, index) => ({ entry, index, title: entry.name.trim().slice(0, 200) || `Entry ${index + 1}` }))
    .filter(({ title }) => title.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <>
      {entries.length >= FEWEST_TO_SEARCH && (
        <TextField label={`Find by name, among ${entries.length}`} value={search} onChange={setSearch} />
      )}
      <ul class="creature-list">
        {found.slice(0, shown).map(({ entry, index, title }) => (
          <Row key={index} entry={entry} title={title} {...actions} />
        ))}
      </ul>
      {found.length === 0 && <p class="muted">{search ? 'No name matches.' : 'Nothing here yet.'}</p>}
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more of {found.length}</Button>}
    </>
  );
}

import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUILT_IN_CREATURES, type CreatureList as Contents, type Creature } from '../../../src/creatures/internal.js';
import { keptCreatures } from '../../store/kept-creatures.js';
import { useValue } from '../../store/value.js';
import { Bin, BinNotes } from '../../ui/bin.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Choices } from '../../ui/fields.js';
import { type FileHandler, openFile } from '../../ui/files.js';
import { Message } from '../../ui/notice.js';
import { toast } from '../../ui/toasts.js';
import { forget } from '../keeping.js';
import { shelf, shelve, unshelve } from '../shelf.js';
import { STARTERS } from '../starters.js';
import { CreatureList, type ListEntry } from './creature-list.js';

export type OpenedFile = Contents & { name: string };

const MOST_WARNINGS = 5;

const entryOf = (creature: Creature, note?: string): ListEntry => ({ name: creature.name, creature, note });

const bin = new Bin();

function remove(creature: Creature): void {
  if (forget(creature)) toast('Moved to Earlier drafts.');
  else
    toast(
      'The browser has no room to move it, so a reload brings it back here. To make room, delete it from Earlier drafts.',
      'error',
    );
}

function discard(creature: Creature): void {
  const reason = shelf.get().find((each) => each.creature === creature)?.reason ?? '';
  unshelve(creature, reason);
  bin.add(creature.name, () => shelve(creature, reason));
}

const REMOVERS: Record<string, typeof remove | undefined> = { Yours: remove, 'Earlier drafts': discard };

interface OpenDialogProps {
  /** The last one read. */
  file?: OpenedFile;
  onFile: FileHandler;
  onOpen(creature: Creature): void;
  onClose(): void;
}

export function OpenDialog({ file, onFile, onOpen, onClose }: OpenDialogProps): JSX.Element {
  const kept = useValue(keptCreatures);
  const sources: Record<string, ListEntry[]> = {
    ...(file && { File: file.entries }),
    Yours: kept.toReversed().map((creature) => entryOf(creature)),
    Starters: STARTERS.map(({ creature, note }) => entryOf(creature, note)),
    'Built in': BUILT_IN_CREATURES.map((creature) => entryOf(creature)),
    'Earlier drafts': useValue(shelf).map(({ creature, reason }) => entryOf(creature, reason)),
  };
  const [source, setSource] = useState(file ? 'File' : kept.length > 0 ? 'Yours' : 'Starters');
  const options = Object.keys(sources).map((label) => ({ label, value: label }));
  return (
    <Dialog title="Open a creature" class="open-dialog" onClose={onClose}>
      <div class="row">
        <Button kind="primary" icon={FileUp} onClick={() => openFile('.gen,.json,.txt', onFile)}>
          Choose a file
        </Button>
        <span class="muted">A Framsticks .gen or a creature file. Dropping it in works too.</span>
      </div>
      <Choices label="Where from" value={source} options={options} onChange={setSource} />
      {file && source === 'File' && (
        <>
          <h3>{file.name}</h3>
          {file.warnings.slice(0, MOST_WARNINGS).map((warning) => (
            <Message key={warning}>{warning}</Message>
          ))}
          {file.warnings.length > MOST_WARNINGS && (
            <p class="muted">And {file.warnings.length - MOST_WARNINGS} more warnings.</p>
          )}
        </>
      )}
      {source === 'Earlier drafts' && <BinNotes bin={bin} />}
      <CreatureList key={source} entries={sources[source]} onOpen={onOpen} onRemove={REMOVERS[source]} />
    </Dialog>
  );
}

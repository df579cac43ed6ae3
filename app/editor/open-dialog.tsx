import { FilePlus, FolderOpen, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUILT_IN_LEVELS, type Level } from '../../src/framsbots/internal.js';
import { LevelMap } from '../levels/level-map.js';
import { useValue } from '../store/value.js';
import { BinNotes } from '../ui/bin.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { type FileHandler, openFile } from '../ui/files.js';
import { LinkField } from '../ui/link-field.js';
import { Message } from '../ui/notice.js';
import { Section } from '../ui/page.js';
import { messageOf } from '../ui/toasts.js';
import type { Desk } from './desk.js';
import { capitalised } from './fields/basic-fields.js';
import { BLANK } from './starters.js';

interface OpenDialogProps {
  desk: Desk;
  onFile: FileHandler;
  onLink(link: string): Promise<void>;
  onClose(): void;
}

function LevelCard({ level, note, onClick }: { level: Level; note?: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="level-pick" onClick={onClick}>
      <LevelMap level={level} />
      <strong>{level.name || 'Unnamed'}</strong>
      <span class="muted">
        {note ?? `${capitalised(level.mode)}, ${level.enemies} ${level.enemies === 1 ? 'enemy' : 'enemies'}`}
      </span>
    </button>
  );
}

export function OpenDialog({ desk, onFile, onLink, onClose }: OpenDialogProps): JSX.Element {
  const drafts = useValue(desk.drafts).filter(({ own }) => own);
  // Shown here, as nothing outside a modal dialog can be reached or is read out.
  const [fault, setFault] = useState<string>();
  const attempt = async (work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const open = (level: Level, own: boolean): void => {
    desk.open(level, { own });
    onClose();
  };
  return (
    <Dialog title="Open a level" class="open-level" onClose={onClose}>
      <div class="open-ways">
        <Button kind="primary" icon={FilePlus} autofocus onClick={() => open(BLANK, false)}>
          New level
        </Button>
        <Button icon={FolderOpen} onClick={() => openFile('.json', (file) => attempt(() => onFile(file)))}>
          Open a file
        </Button>
        <LinkField onLink={(link) => attempt(() => onLink(link))} />
      </div>
      {fault && <Message tone="error">{fault}</Message>}
      <BinNotes bin={desk.bin} />
      {drafts.length > 0 && (
        <Section title="Your drafts">
          <div class="level-picks">
            {drafts.map((draft) => {
              const { id, level } = draft;
              const isOpen = id === desk.id;
              return (
                <div key={id}>
                  <LevelCard
                    level={level}
                    note={isOpen ? 'Open now' : undefined}
                    onClick={() => (isOpen ? onClose() : open(level, true))}
                  />
                  {!isOpen && (
                    <Button icon={Trash2} label={`Delete ${level.name}`} onClick={() => desk.discard(draft)} />
                  )}
                </div>
              );
            })}
          </div>
        </Section>
      )}
      <Section title="Start from a built-in level">
        <div class="level-picks">
          {BUILT_IN_LEVELS.map((level) => (
            <LevelCard key={level.id} level={level} onClick={() => open(level, false)} />
          ))}
        </div>
      </Section>
    </Dialog>
  );
}

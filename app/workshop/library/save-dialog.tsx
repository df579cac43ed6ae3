import { BookmarkCheck, BookmarkPlus, Box, Dna, FileDown, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Creature, toMjcf, writeCreature } from '../../../src/creatures/internal.js';
import { exportWarnings, writeGen } from '../../../src/genetics/internal.js';
import { quote } from '../../../src/input/internal.js';
import { freeName, keptCreatures } from '../../store/kept-creatures.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { saveFile } from '../../ui/files.js';
import { copySharedLink } from '../../ui/share.js';
import { toast } from '../../ui/toasts.js';
import { draft } from '../draft.js';
import { isSame } from '../examine.js';
import { keep } from '../keeping.js';

export function SaveDialog({ creature, onClose }: { creature: Creature; onClose(): void }): JSX.Element {
  const { name } = creature;
  const kept = useValue(keptCreatures);
  const namesake = kept.find((each) => each.name === name);
  const isKept = namesake && isSame(namesake, creature) && keptCreatures.isSaved;
  // Only a name that the game itself uses has to give way.
  const keptName = namesake ? name : freeName(name, kept);
  const keepIt = (): void => {
    if (keptName !== name) draft.edit({ name: keptName });
    if (keep({ ...creature, name: keptName })) toast('Kept in this browser', 'success');
    else toast('The browser has no room to keep it past this visit. Save a file.', 'error');
  };
  const keepingNote = (): string => {
    if (keptName !== name) return `As ${quote(keptName)}, since the game uses ${quote(name)} itself.`;
    return namesake && !isSame(namesake, creature)
      ? 'Takes the place of your creature of this name, which moves to Earlier drafts.'
      : 'In this browser, to choose for either side of any level.';
  };
  const ways = [
    {
      label: isKept ? 'Kept' : 'Keep it',
      icon: isKept ? BookmarkCheck : BookmarkPlus,
      note: keepingNote(),
      act: keepIt,
    },
    {
      label: 'Save a file',
      icon: FileDown,
      note: 'Opens here and in the packhunt commands.',
      act: () => saveFile(name, '.creature.json', writeCreature(creature)),
    },
    {
      label: 'Copy a link',
      icon: Link,
      note: 'The whole creature is in the address. Nothing is uploaded.',
      act: async () => copySharedLink({ creature }),
    },
    {
      label: 'Export .gen',
      icon: Dna,
      note: 'For Framsticks: the body and brain. The steering comes back when you open it here.',
      act: () => {
        saveFile(name, '.gen', writeGen([creature]));
        for (const warning of exportWarnings([creature])) toast(warning);
      },
    },
    {
      label: 'Export MJCF',
      icon: Box,
      note: 'For MuJoCo’s tools: the body and muscles, without the brain.',
      act: () => saveFile(name, '.xml', toMjcf(creature)),
    },
  ];
  return (
    <Dialog title={`Save ${name}`} class="save-dialog" onClose={onClose}>
      {ways.map(({ label, icon, note, act }, index) => (
        <div key={index} class="way">
          <Button kind={index === 0 ? 'primary' : 'plain'} icon={icon} autofocus={index === 0} onClick={act}>
            {label}
          </Button>
          <span class="muted">{note}</span>
        </div>
      ))}
    </Dialog>
  );
}

import { Download, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blame, quote } from '../../src/input/internal.js';
import { today } from '../daily/dates.js';
import { levelDrafts } from '../editor/drafts.js';
import { keptCreatures } from '../store/kept-creatures.js';
import { progress } from '../store/progress.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { openFile, saveFile, type TextFile, useFileDrop } from '../ui/files.js';
import { Message } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { toast } from '../ui/toasts.js';
import { restoreBackup, writeBackup } from './backup.js';

function restore({ name, text }: TextFile): void {
  if (blame(quote(name), () => restoreBackup(text))) toast(`Added all that is in ${quote(name)}`, 'success');
  else
    toast('The browser has no room for all of it, so some lasts only until the page closes. Keep the file.', 'error');
}

export function BackupScreen(): JSX.Element {
  const [isLasting, setLasting] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setLasting), []);
  useFileDrop('Drop a file of everything', restore);
  const counts = {
    Creatures: useValue(keptCreatures).length,
    'Level drafts': useValue(levelDrafts).filter(({ own }) => own).length,
    'Levels won': Object.keys(useValue(progress).levels).length,
  };
  return (
    <Page title="Your data">
      <div class="cover">
        <div class="card stack">
          <h2>One file of everything</h2>
          <p>Your creatures, levels, scores and streak are kept only in this browser.</p>
          <p class="muted">
            {Object.entries(counts)
              .map(([name, count]) => `${name}: ${count}`)
              .join(' · ')}
          </p>
          <Message tone={isLasting ? 'success' : 'info'}>
            {isLasting
              ? 'The browser has agreed to keep them until you clear them.'
              : 'The browser may clear them. Safari does so after seven days without a visit.'}
          </Message>
          <Button
            kind="primary"
            icon={Download}
            onClick={() => saveFile(`Framsbots ${today()}`, '.backup.json', writeBackup())}
          >
            Save everything
          </Button>
          <Button icon={FolderOpen} onClick={() => openFile('.json', restore)}>
            Restore from a file
          </Button>
          <p class="muted">Restoring adds to what is here, and deletes nothing.</p>
        </div>
      </div>
    </Page>
  );
}

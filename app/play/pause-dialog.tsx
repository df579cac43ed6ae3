import { Link, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { copyLink } from '../ui/files.js';
import { type Casting, CastingFields } from './casting.js';
import { ControlsTable, GraphicsField } from './help.js';
import type { Run } from './run.js';

interface PauseDialogProps {
  run: Run;
  leave: ComponentChildren;
  onResume(): void;
  onRestart(casting: Casting): void;
}

export function InviteButton({ run: { course } }: { run: Run }): JSX.Element | null {
  const { invitation } = course;
  return invitation === undefined ? null : (
    <Button icon={Link} onClick={() => copyLink(invitation)}>
      Share these levels
    </Button>
  );
}

export function PauseDialog({ run, leave, onResume, onRestart }: PauseDialogProps): JSX.Element {
  const resumeOnP = (event: KeyboardEvent): void => {
    if (event.key.toLowerCase() !== 'p' || event.repeat || event.target instanceof HTMLSelectElement) return;
    onResume();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only catches a shortcut on its way up from the dialog
    <div onKeyDown={resumeOnP}>
      <Dialog title="Paused" onClose={onResume}>
        <div class="row pause-buttons">
          <Button kind="primary" icon={Play} autofocus onClick={onResume}>
            Resume
          </Button>
          <Button icon={RotateCcw} onClick={() => onRestart(run.casting)}>
            Restart
          </Button>
          {leave}
          <InviteButton run={run} />
        </div>
        <ControlsTable />
        <CastingFields value={run.casting} onChange={onRestart} />
        <GraphicsField />
      </Dialog>
    </div>
  );
}

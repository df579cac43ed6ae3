import { Link, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../src/framsbots/internal.js';
import { Legend } from '../teach/legend.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { copyLink } from '../ui/files.js';
import { aimOf } from './aim.js';
import { type Casting, CastingFields } from './casting.js';
import { ControlsTable, GraphicsField } from './help.js';
import type { Run } from './run.js';

interface PauseDialogProps {
  run: Run;
  level: Level;
  leave: ComponentChildren;
  onResume(): void;
  onRestart(casting?: Casting): void;
}

export function InviteButton({ run: { invitation } }: { run: Run }): JSX.Element | null {
  return invitation === undefined ? null : (
    <Button icon={Link} onClick={() => copyLink(invitation)}>
      Share these levels
    </Button>
  );
}

/** Arrow keys change a list's value at every step, so a choice takes effect only once it is confirmed. */
function Recasting({ casting, onConfirm }: { casting: Casting; onConfirm(casting: Casting): void }): JSX.Element {
  const [draft, setDraft] = useState(casting);
  const isChanged = draft.player !== casting.player || draft.enemy !== casting.enemy;
  return (
    <>
      <CastingFields value={draft} onChange={setDraft} />
      <Button icon={RotateCcw} disabled={!isChanged} onClick={() => onConfirm(draft)}>
        Start over with these creatures
      </Button>
    </>
  );
}

export function PauseDialog({ run, level, leave, onResume, onRestart }: PauseDialogProps): JSX.Element {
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
          <Button icon={RotateCcw} onClick={() => onRestart()}>
            Restart
          </Button>
          {leave}
          <InviteButton run={run} />
        </div>
        <p class="pause-hint">{level.hint ?? aimOf(level)}</p>
        <details class="pause-section">
          <summary>What the marks mean</summary>
          <Legend level={level} />
        </details>
        <details class="pause-section">
          <summary>Controls</summary>
          <ControlsTable />
        </details>
        {run.casting && <Recasting casting={run.casting} onConfirm={onRestart} />}
        <GraphicsField />
      </Dialog>
    </div>
  );
}

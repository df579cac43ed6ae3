import { Copy, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { copyText, saveFile } from '../../ui/files.js';
import type { Level } from '../level.js';
import type { Rules } from '../sim/setup.js';
import { programArchive } from './archive.js';
import { COMMANDS, mainSource } from './main-source.js';

interface ProgramProps {
  /** Names the download. */
  title: string;
  level: Level;
  rules: Rules;
  onClose(): void;
}

export function ProgramDialog({ title, level, rules, onClose }: ProgramProps): JSX.Element {
  const source = mainSource(level, rules);
  return (
    <Dialog title="This level as a program" class="heist-program" onClose={onClose}>
      <p>
        The download has this program, the level’s walls, its baked floor, and where everything stands. Unzip it, and
        run these in its folder. It prints what the guards do.
      </p>
      <pre>{COMMANDS.join('\n')}</pre>
      <div class="row">
        <Button
          kind="primary"
          icon={Download}
          autofocus
          onClick={() => saveFile(title, '.zip', programArchive(level, rules))}
        >
          Download
        </Button>
        <Button icon={Copy} onClick={() => copyText('Code', source)}>
          Copy main.js
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="source" tabIndex={0}>
        {source}
      </pre>
    </Dialog>
  );
}

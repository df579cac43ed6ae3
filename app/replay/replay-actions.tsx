import { Download, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { packLink } from '../../src/framsbots/links.js';
import type { Replay } from '../../src/framsbots/replay/replay.js';
import { writeReplay } from '../../src/framsbots/replay/replay-file.js';
import { Button } from '../ui/button.js';
import { copyLink, saveFile } from '../ui/files.js';
import { toastError } from '../ui/toasts.js';

export function ReplayActions({ replay }: { replay: Replay }): JSX.Element {
  const save = async (): Promise<void> => saveFile(replay.setup.level.name, '.replay.json', writeReplay(replay));
  const share = async (): Promise<void> => copyLink(`#${await packLink({ replay })}`);
  return (
    <>
      <Button icon={Download} class="shrinks" onClick={() => save().catch(toastError)}>
        <span>Save replay</span>
      </Button>
      <Button icon={Link} class="shrinks" onClick={() => share().catch(toastError)}>
        <span>Copy link</span>
      </Button>
    </>
  );
}

import { Download, Link, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Replay, writeReplay } from '../../src/framsbots/internal.js';
import { hrefToChallenge } from '../challenge/challenge-link.js';
import { Button } from '../ui/button.js';
import { copyLink, saveFile } from '../ui/files.js';
import { copySharedLink } from '../ui/share.js';
import { toastError } from '../ui/toasts.js';

export function ReplayActions({ replay }: { replay: Replay }): JSX.Element {
  const save = async (): Promise<void> => saveFile(replay.setup.level.name, '.replay.json', writeReplay(replay));
  return (
    <>
      <Button icon={Download} class="shrinks" onClick={() => save().catch(toastError)}>
        <span>Save replay</span>
      </Button>
      <Button icon={Link} class="shrinks" onClick={() => copySharedLink({ replay })}>
        <span>Copy link</span>
      </Button>
    </>
  );
}

export function ChallengeButton({ replay }: { replay: Replay }): JSX.Element {
  return (
    <Button icon={Swords} class="shrinks hides-view" onClick={() => copyLink(hrefToChallenge(replay))}>
      <span>Challenge a friend</span>
    </Button>
  );
}

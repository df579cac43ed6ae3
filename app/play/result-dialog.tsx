import { Download, Film, Link, Swords } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type Replay, writeReplay } from '../../src/framsbots/internal.js';
import { hrefToChallenge } from '../challenge/challenge-link.js';
import { SCORING } from '../game/score.js';
import { navigate } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { copyLink, saveFile } from '../ui/files.js';
import { formatScore, formatTime } from '../ui/format.js';
import { hrefToShared } from '../ui/share.js';
import { toastError } from '../ui/toasts.js';
import type { Outcome } from './run.js';

const WORDS = {
  won: { title: 'Level cleared!', onward: 'Next level' },
  completed: { title: 'You won!', onward: 'Play again' },
  lost: { title: 'Caught!', onward: 'Try again' },
  over: { title: 'Game over', onward: 'New game' },
};

interface ResultDialogProps {
  outcome: Outcome;
  replay: Promise<Replay>;
  onContinue(): void;
  /** Shown under the figures. */
  summary?: ComponentChildren;
  /** Further buttons. */
  children: ComponentChildren;
}

function Figure(props: { name: string; value: string; best?: string; isRecord?: boolean }): JSX.Element {
  return (
    <div class={props.isRecord ? 'record' : ''}>
      <dt>{props.name}</dt>
      <dd>{props.value}</dd>
      {props.best && <dd class="muted">{props.isRecord ? 'New best!' : `Best ${props.best}`}</dd>}
    </div>
  );
}

function Figures({ kind, seconds, score, total, lives, levelsWon, best, beaten }: Outcome): JSX.Element {
  const bestTime = best?.seconds === undefined ? undefined : formatTime(best.seconds, 1);
  const bestScore = best?.score === undefined ? undefined : formatScore(best.score);
  return (
    <dl class="figures">
      {kind === 'lost' && lives !== undefined && <Figure name="Lives left" value={String(lives)} />}
      {kind === 'over' && <Figure name="Levels won" value={String(levelsWon)} />}
      <Figure name="Time" value={formatTime(seconds, 1)} best={bestTime} isRecord={beaten?.seconds} />
      {kind !== 'over' && <Figure name="Score" value={formatScore(score)} best={bestScore} isRecord={beaten?.score} />}
      {(kind === 'over' || (kind !== 'lost' && levelsWon > 1)) && <Figure name="In all" value={formatScore(total)} />}
    </dl>
  );
}

export function ResultDialog({ outcome, replay, onContinue, summary, children }: ResultDialogProps): JSX.Element {
  const { title, onward } = WORDS[outcome.kind];
  const withReplay = (use: (replay: Replay) => unknown) => () => replay.then(use).catch(toastError);
  const hrefTo = (replay: Replay): Promise<string> => hrefToShared({ replay });
  const watch = withReplay(async (replay) => navigate(`${await hrefTo(replay)}&from=game`));
  const save = withReplay((replay) => saveFile(replay.setup.level.name, '.replay.json', writeReplay(replay)));
  const share = (): Promise<void> => copyLink(replay.then(hrefTo));
  return (
    <Dialog title={title} class={`result ${outcome.kind}`} interrupts>
      <Figures {...outcome} />
      {summary}
      <p class="muted scoring">{SCORING} In a challenge a win beats a loss, and then points decide.</p>
      <div class="row centered">
        <Button kind="primary" autofocus onClick={onContinue}>
          {onward}
        </Button>
        {children}
        <Button icon={Swords} onClick={() => copyLink(replay.then(hrefToChallenge))}>
          Challenge a friend
        </Button>
      </div>
      <div class="row centered replay-buttons">
        <Button kind="quiet" icon={Film} onClick={watch}>
          Watch replay
        </Button>
        <Button kind="quiet" icon={Download} label="Save replay" onClick={save}>
          Save
        </Button>
        <Button kind="quiet" icon={Link} label="Copy link to replay" onClick={share}>
          Copy link
        </Button>
      </div>
    </Dialog>
  );
}

import { House, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { GraphicsField } from '../play/help.js';
import { hrefOf } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { formatScore } from '../ui/format.js';
import { arenaRecord } from './best-score.js';
import type { Match } from './match.js';

const leave = (
  <Button icon={House} href={hrefOf('')}>
    Leave
  </Button>
);

function HowToDrive(): JSX.Element {
  const isTouched = matchMedia('(pointer: coarse)').matches;
  return (
    <dl class="how-to-drive">
      <dt>Drive</dt>
      <dd>{isTouched ? 'The stick' : 'WASD, arrows, right button'}</dd>
      <dt>Fire at a spot</dt>
      <dd>{isTouched ? 'Tap it' : 'Click it'}</dd>
      <dt>Fire at the nearest</dt>
      <dd>{isTouched ? 'The round button' : 'Space'}</dd>
      {!isTouched && [<dt key="what">Pause, mute</dt>, <dd key="how">P, M</dd>]}
    </dl>
  );
}

function BestScore(): JSX.Element | null {
  const { best } = useValue(arenaRecord);
  return best > 0 ? <p class="muted">Best score: {formatScore(best)}</p> : null;
}

export function Briefing({ match }: { match: Match }): JSX.Element {
  return (
    <Dialog title="Tank arena">
      <p>Clear {match.battle.waves.length} waves. They know only what they see, hear and tell each other.</p>
      <ul class="arena-tips">
        <li>Strike unseen, for double damage.</li>
        <li>Hide in a hedge until they give up.</li>
        <li>A dashed white line means that a shell is coming.</li>
        <li>Shoot a wall to lure a tank to the noise.</li>
      </ul>
      <HowToDrive />
      <BestScore />
      <div class="row">
        <Button kind="primary" icon={Play} autofocus onClick={() => match.play()}>
          Start
        </Button>
        {leave}
      </div>
    </Dialog>
  );
}

export function Pause({ match }: { match: Match }): JSX.Element {
  return (
    <Dialog title="Paused" onClose={() => match.play()}>
      <div class="row">
        <Button kind="primary" icon={Play} autofocus onClick={() => match.play()}>
          Resume
        </Button>
        <Button icon={RotateCcw} onClick={() => match.restart()}>
          Restart
        </Button>
        {leave}
      </div>
      <HowToDrive />
      <BestScore />
      <GraphicsField />
    </Dialog>
  );
}

export function Result({ match }: { match: Match }): JSX.Element {
  const { status, score, wave, waves } = match.battle;
  const best = match.bestBefore;
  const canRetry = status === 'lost' && wave > 1;
  return (
    <Dialog title={status === 'won' ? 'The meadow is yours!' : 'Knocked out'} class="result" interrupts>
      <dl class="figures">
        <div>
          <dt>Wave</dt>
          <dd>
            {wave} of {waves.length}
          </dd>
        </div>
        <div>
          <dt>Score</dt>
          <dd>{formatScore(score)}</dd>
        </div>
        <div class={score > best ? 'record' : ''}>
          <dt>{score > best ? 'New best' : 'Best'}</dt>
          <dd>{formatScore(Math.max(best, score))}</dd>
        </div>
      </dl>
      <div class="row centered">
        {canRetry && (
          <Button kind="primary" icon={Play} autofocus onClick={() => match.restart(wave)}>
            Retry wave {wave}
          </Button>
        )}
        <Button
          kind={canRetry ? 'plain' : 'primary'}
          icon={RotateCcw}
          autofocus={!canRetry}
          onClick={() => match.restart()}
        >
          Play again
        </Button>
        {leave}
      </div>
    </Dialog>
  );
}

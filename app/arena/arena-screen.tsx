import { Pause as PauseIcon, Shield, Star, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MuteButton, toggleMute } from '../sound/mute-button.js';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { formatScore } from '../ui/format.js';
import { arenaRecord } from './best-score.js';
import { Briefing, Pause, Result } from './dialogs.js';
import { Match } from './match.js';
import { PLAYER } from './sim/models.js';
import { TouchPad } from './touch-pad.js';
import '../game/tallies.css';
import '../play/play.css';
import './arena.css';

function useShortcuts(match: Match): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { phase } = match.standing.get();
      const key = event.key.toLowerCase();
      // A player still hammering the trigger must not dismiss the result unread.
      if (key === ' ' && (phase === 'won' || phase === 'lost')) event.preventDefault();
      if (event.repeat || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
      if (key === 'm') toggleMute();
      if (key === 'p' && phase === 'paused') match.play();
      else if (key === 'p' || key === 'escape') {
        event.preventDefault();
        match.pause();
      }
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [match]);
}

function Hud({ match }: { match: Match }): JSX.Element {
  const { phase, wave, enemies, armour, score } = useValue(match.standing);
  const { best } = useValue(arenaRecord);
  const isLost = useValue(match.stage.lost);
  const { waves, status } = match.battle;
  useShortcuts(match);
  return (
    <>
      <div class="hud">
        <header class="hides-view">
          <p>{enemies === 1 ? '1 tank left' : `${enemies} tanks left`}</p>
          <h1>
            Wave {wave} of {waves.length}
          </h1>
        </header>
        <div class="tallies hides-view">
          <div class="armour" role="img" aria-label={`Armour: ${armour} of ${PLAYER.armour}`}>
            {Array.from({ length: PLAYER.armour }, (_, pip) => (
              <Shield key={pip} size={19} strokeWidth={2.5} class={pip < armour ? 'whole' : 'gone'} />
            ))}
          </div>
          <div title="Score">
            <Star size={19} strokeWidth={2.5} aria-hidden /> {formatScore(score)}
          </div>
          {best > 0 && (
            <div title="Best" class="muted">
              <Trophy size={17} strokeWidth={2.5} aria-hidden /> {formatScore(best)}
            </div>
          )}
        </div>
        <div class="row hud-buttons hides-view">
          <MuteButton />
          <Button icon={PauseIcon} label="Pause" onClick={() => match.pause()} />
        </div>
        {enemies === 0 && status === 'playing' && (
          <p class="card arena-news" role="status">
            Wave cleared, and armour patched. Here come {waves[wave].length} more.
          </p>
        )}
      </div>
      {phase === 'playing' && <TouchPad controls={match.controls} />}
      {!isLost && phase === 'briefing' && <Briefing match={match} />}
      {!isLost && phase === 'paused' && <Pause match={match} />}
      {!isLost && (phase === 'won' || phase === 'lost') && <Result match={match} />}
    </>
  );
}

export function ArenaScreen(): JSX.Element {
  const [match, setMatch] = useState<Match>();
  const start = (stage: Stage): (() => void) => {
    const made = new Match(stage);
    setMatch(made);
    return () => made.dispose();
  };
  return (
    <div class="arena">
      <StageView label="The tank arena. Drive with the arrow keys, and fire with the space bar." onStage={start}>
        {match && <Hud match={match} />}
      </StageView>
    </div>
  );
}

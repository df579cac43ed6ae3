import { Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameSession } from '../game/session.js';
import { Tallies } from '../game/tallies.js';
import { MuteButton } from '../sound/mute-button.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import type { Attempt } from './run.js';

const isTouched = (): boolean => matchMedia('(pointer: coarse)').matches;

/** What lies over the picture during play. */
export function Hud({ session, attempt }: { session: GameSession; attempt: Attempt }): JSX.Element {
  const { status, finished } = useValue(session.state);
  const { level, caption, scoreBefore } = attempt;
  return (
    <div class="hud">
      <header>
        <p>{caption}</p>
        <h1>{level.name}</h1>
      </header>
      <Tallies session={session} scoreBefore={scoreBefore} />
      <div class="row hud-buttons">
        <MuteButton />
        <Button icon={Pause} label="Pause" disabled={finished} onClick={() => session.setPaused(true)} />
      </div>
      {status === 'waiting' && (
        <div class="hint card" role="note">
          {level.hint && <p>{level.hint}</p>}
          <p class="muted">
            {isTouched() ? 'Tap the ground to set off.' : 'Click the ground, or press an arrow key, to set off.'}
          </p>
        </div>
      )}
    </div>
  );
}

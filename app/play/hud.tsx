import { Pause, Radio } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { GameSession } from '../game/session.js';
import { Tallies } from '../game/tallies.js';
import { MuteButton } from '../sound/mute-button.js';
import { useValue, type Value } from '../store/value.js';
import { Button } from '../ui/button.js';
import { aimOf } from './aim.js';
import { LightGauge } from './light-gauge.js';
import type { Attempt } from './run.js';

const isTouched = (): boolean => matchMedia('(pointer: coarse)').matches;

interface HudProps {
  session: GameSession;
  attempt: Attempt;
  /** Whether the next click or tap throws. */
  armed: Value<boolean>;
  /** Cards of news, under the level's name. */
  children?: ComponentChildren;
}

function ThrowButton({ armed, cooldown }: { armed: Value<boolean>; cooldown: number }): JSX.Element {
  const isArmed = useValue(armed);
  return (
    <Button
      class="throw hides-view"
      kind="primary"
      icon={Radio}
      pressed={isArmed}
      disabled={cooldown > 0}
      onClick={() => armed.set(!isArmed)}
    >
      {cooldown > 0 ? `Ready in ${cooldown}` : isArmed ? 'Pick a spot' : 'Throw a noise'}
    </Button>
  );
}

/** What lies over the picture during play. */
export function Hud({ session, attempt, armed, children }: HudProps): JSX.Element {
  const { status, finished, cooldown, light, seenWithin = 0 } = useValue(session.state);
  const { level, caption, needsAim, scoreBefore } = attempt;
  return (
    <div class="hud">
      <header class="hides-view">
        <p>{caption}</p>
        <h1>{level.name}</h1>
      </header>
      <Tallies session={session} scoreBefore={scoreBefore} />
      <div class="row hud-buttons hides-view">
        <MuteButton />
        <Button icon={Pause} label="Pause" disabled={finished} onClick={() => session.setPaused(true)} />
      </div>
      {!finished && <div class="hud-cards">{children}</div>}
      <footer>
        {light !== undefined && !finished && <LightGauge light={light} seenWithin={seenWithin} />}
        {cooldown !== undefined && !finished && <ThrowButton armed={armed} cooldown={cooldown} />}
        {status === 'waiting' && (
          <div class="hud-hint card hides-view" role="note">
            {needsAim && <p>{aimOf(level)}</p>}
            {level.hint && <p>{level.hint}</p>}
            <p class="muted">
              {isTouched() ? 'Tap the ground to set off.' : 'Click the ground, or press an arrow key, to set off.'}{' '}
              {level.mode === 'hunt' && !isTouched() && <span>Right-click, or press Space, to throw a noise.</span>}
            </p>
          </div>
        )}
      </footer>
    </div>
  );
}

import {
  Bomb,
  Crosshair,
  Footprints,
  Gem,
  Heart,
  Lightbulb,
  LightbulbOff,
  Moon,
  Rewind,
  RotateCcw,
  Siren,
  Sun,
  Target,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { ignoreStrayPresses } from '../ui/stray-presses.js';
import type { Play } from './play.js';
import { addressOf, QUESTIONS } from './questions.js';
import { type Report, resultOf, statusOf } from './report.js';
import type { Outcome } from './sim/game.js';

/** With less light than this, the thief is told that it is in the dark. */
const DARK = 0.2;
const ICON = { size: 17, strokeWidth: 2.5, 'aria-hidden': true };

interface PartProps {
  play: Play;
  report: Report;
}

function Questions({ report: { mode, questions } }: { report: Report }): JSX.Element {
  return (
    <>
      {questions.map((question) => (
        <Button key={question} icon={Rewind} href={addressOf(mode, question)}>
          {QUESTIONS[question].text}
        </Button>
      ))}
    </>
  );
}

function Ending({ report, outcome, restart }: { report: Report; outcome: Outcome; restart(): void }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ignoreStrayPresses(card.current as HTMLElement), []);
  const { title, text } = resultOf(report, outcome);
  return (
    <div class="card stack heist-card" role="alert" ref={card}>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row centered">
        <Button kind="primary" icon={RotateCcw} onClick={restart}>
          Play again
        </Button>
        <Questions report={report} />
      </div>
    </div>
  );
}

function HeistReadings({ play, report: { light, gemsLeft } }: PartProps): JSX.Element {
  const gems = play.game.level.gems.length;
  const Light = light < DARK ? Moon : Sun;
  return (
    <>
      <p>
        <Light {...ICON} /> {light < DARK ? 'Dark' : 'Lit'}
      </p>
      <p role="status" aria-label="Gems">
        <Gem {...ICON} /> {gemsLeft > 0 ? `${gems - gemsLeft} of ${gems}` : 'Get out'}
      </p>
    </>
  );
}

function HeistActions({ play, report: { lampInReach } }: PartProps): JSX.Element {
  return (
    <>
      <Button icon={Target} onClick={() => play.act('throw')}>
        Stone
      </Button>
      <Button
        icon={lampInReach === 'lit' ? LightbulbOff : Lightbulb}
        disabled={!lampInReach}
        onClick={() => play.act('lamp')}
      >
        Lamp
      </Button>
      <Button kind="primary" icon={Siren} onClick={() => play.act('alarm')}>
        Alarm
      </Button>
    </>
  );
}

function FightReadings({ report: { health } }: PartProps): JSX.Element {
  return (
    <p class="health" style={{ '--health': `${health}%` }}>
      <Heart {...ICON} /> <output aria-label="Health">{health}</output>
    </p>
  );
}

function FightActions({ play, report: { grenadesLeft, canThrow } }: PartProps): JSX.Element {
  const pull = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    play.holdTrigger(true);
  };
  return (
    <>
      <Button icon={Bomb} disabled={!canThrow} onClick={() => play.act('throw')}>
        Grenade ({grenadesLeft})
      </Button>
      <button
        type="button"
        class="button primary heist-trigger"
        onPointerDown={pull}
        onLostPointerCapture={() => play.holdTrigger(false)}
      >
        <Crosshair {...ICON} size={19} />
        Fire
      </button>
    </>
  );
}

const PARTS = {
  heist: { Readings: HeistReadings, Actions: HeistActions },
  firefight: { Readings: FightReadings, Actions: FightActions },
};

/** What lies over the picture. */
export function Hud({ play, restart }: { play: Play; restart(): void }): JSX.Element {
  const report = useValue(play.report);
  const { mode, mood, outcome } = report;
  const runs = useValue(play.alwaysRuns);
  const isPaused = useValue(play.isPaused);
  const { Readings, Actions } = PARTS[mode];
  return (
    <div class="heist-hud">
      <div class="heist-readings">
        <p class={outcome ? undefined : mood} role="status" aria-label="Guards">
          {statusOf(report, isPaused, play.isWaiting)}
        </p>
        <Readings play={play} report={report} />
      </div>
      {outcome ? (
        <Ending report={report} outcome={outcome} restart={restart} />
      ) : (
        <>
          {/* In a fight they would be in the way of shots. */}
          {(mode === 'heist' || isPaused) && (
            <div class="row heist-questions">
              <Questions report={report} />
            </div>
          )}
          <div class="row heist-actions">
            <Button icon={Footprints} pressed={runs} onClick={() => play.alwaysRuns.set(!runs)}>
              Run
            </Button>
            <Actions play={play} report={report} />
          </div>
        </>
      )}
    </div>
  );
}

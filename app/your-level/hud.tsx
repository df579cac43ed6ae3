import { Footprints, Gem, Lightbulb, LightbulbOff, Moon, Rewind, RotateCcw, Siren, Sun, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { hrefOf } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import type { Play } from './play.js';
import { QUESTIONS } from './questions.js';
import { type Report, statusOf } from './report.js';

/** With less light than this, the thief is told that it is in the dark. */
const DARK = 0.2;

function Questions({ questions }: Pick<Report, 'questions'>): JSX.Element {
  return (
    <>
      {questions.map((question) => (
        <Button key={question} icon={Rewind} href={hrefOf(`your-level/${question}`)}>
          {QUESTIONS[question].text}
        </Button>
      ))}
    </>
  );
}

interface EndingProps extends Pick<Report, 'questions'> {
  outcome: NonNullable<Report['outcome']>;
  restart(): void;
}

function Ending({ outcome, questions, restart }: EndingProps): JSX.Element {
  return (
    <div class="card stack heist-card" role="alert">
      <h2>{outcome.won ? 'Clean away!' : `${outcome.captor} caught you`}</h2>
      <p>
        {outcome.won
          ? 'Now try more guards, or a level of your own.'
          : 'Get round a corner, then sneak to where the floor does not glow.'}
      </p>
      <div class="row centered">
        <Button kind="primary" icon={RotateCcw} onClick={restart}>
          Play again
        </Button>
        <Questions questions={questions} />
      </div>
    </div>
  );
}

/** What lies over the picture. */
export function Hud({ play, restart }: { play: Play; restart(): void }): JSX.Element {
  const report = useValue(play.report);
  const { mood, light, gemsLeft, lampInReach, outcome, questions } = report;
  const runs = useValue(play.alwaysRuns);
  const isPaused = useValue(play.isPaused);
  const gems = play.game.level.gems.length;
  const Light = light < DARK ? Moon : Sun;
  return (
    <div class="heist-hud">
      <div class="heist-readings">
        <p class={outcome ? undefined : mood} role="status" aria-label="Guards">
          {statusOf(report, isPaused, play.isWaiting)}
        </p>
        <p>
          <Light size={17} strokeWidth={2.5} aria-hidden /> {light < DARK ? 'Dark' : 'Lit'}
        </p>
        <p role="status" aria-label="Gems">
          <Gem size={17} strokeWidth={2.5} aria-hidden /> {gemsLeft > 0 ? `${gems - gemsLeft} of ${gems}` : 'Get out'}
        </p>
      </div>
      {!outcome && (
        <div class="row heist-questions">
          <Questions questions={questions} />
        </div>
      )}
      {outcome ? (
        <Ending outcome={outcome} questions={questions} restart={restart} />
      ) : (
        <div class="row heist-actions">
          <Button icon={Footprints} pressed={runs} onClick={() => play.alwaysRuns.set(!runs)}>
            Run
          </Button>
          <Button icon={Target} onClick={() => play.act('throwStone')}>
            Stone
          </Button>
          <Button
            icon={lampInReach === 'lit' ? LightbulbOff : Lightbulb}
            disabled={!lampInReach}
            onClick={() => play.act('switchLamp')}
          >
            Lamp
          </Button>
          <Button kind="primary" icon={Siren} onClick={() => play.act('raiseAlarm')}>
            Alarm
          </Button>
        </div>
      )}
    </div>
  );
}

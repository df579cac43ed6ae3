import { Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type Creature,
  GOAL_COUNT,
  GOAL_DISTANCE,
  GOAL_TIME_LIMIT,
  goalsReached,
  type TrialResult,
} from '../../../src/creatures/internal.js';
import { behaviourOf } from '../../store/kept-creatures.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { type Gym, isRunning } from './gym.js';

/** The ring of goals: a spoke to each that was reached, and a cross on each that was not. */
function GoalRing({ goalSeconds }: { goalSeconds: (number | null)[] }): JSX.Element {
  return (
    <svg class="goal-ring" viewBox="-50 -50 100 100" aria-hidden="true">
      {goalSeconds.map((seconds, index) => (
        <g key={index} transform={`rotate(${(360 * index) / goalSeconds.length})`}>
          <title>{seconds === null ? 'Missed' : `${seconds.toFixed(1)} s`}</title>
          {seconds === null ? (
            <path class="missed" d="M38-4l8 8m0-8l-8 8" />
          ) : (
            <path class="reached" d="M10 0H38a4 4 0 0 0 8 0a4 4 0 0 0-8 0" />
          )}
        </g>
      ))}
    </svg>
  );
}

function Figures({ result }: { result: TrialResult }): JSX.Element {
  const { speed, flung, goalSeconds } = result;
  const times = goalSeconds?.filter((seconds) => seconds !== null) ?? [];
  const rows = {
    Unsteered: `${speed.toFixed(2)} m/s`,
    Goals: goalSeconds ? `${goalsReached(result)} of ${GOAL_COUNT}` : 'not steered',
    ...(times.length > 0 && { Times: `${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)} s` }),
    Flung: flung ? 'yes' : 'no',
  };
  return (
    <div class="trial-figures">
      <dl>{Object.entries(rows).map(([term, value]) => [<dt key={term}>{term}</dt>, <dd key={value}>{value}</dd>])}</dl>
      {goalSeconds && <GoalRing goalSeconds={goalSeconds} />}
    </div>
  );
}

export function TrialSection({ gym, creature }: { gym: Gym; creature?: Creature }): JSX.Element {
  const latest = useValue(gym.trial);
  const isTraining = isRunning(useValue(gym.training));
  const trial = creature && latest?.of === behaviourOf(creature) ? latest : undefined;
  const isTrying = trial && !trial.result && !trial.failure;
  return (
    <Section title="Trial">
      <p class="muted">
        {GOAL_COUNT} goals all round it, each {GOAL_DISTANCE} m away, with {GOAL_TIME_LIMIT} s for each.
      </p>
      <div aria-live="polite" class="unless-empty">
        {trial?.result && <Figures result={trial.result} />}
      </div>
      {trial?.failure && <Message tone="error">The trial broke off. {trial.failure}</Message>}
      {!trial?.result && (
        <Button
          icon={Timer}
          disabled={!creature || isTraining}
          onClick={() => (isTrying ? gym.halt() : creature && gym.runTrial(creature))}
        >
          {isTrying ? 'Running… press to cancel' : 'Run the trial'}
        </Button>
      )}
    </Section>
  );
}

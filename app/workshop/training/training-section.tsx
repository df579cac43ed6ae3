import { Dumbbell, SkipForward, Square, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Creature, isPlayable } from '../../../src/creatures/internal.js';
import { behaviourOf } from '../../store/kept-creatures.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { Choices, Slider, Toggle } from '../../ui/fields.js';
import { formatPercent } from '../../ui/format.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { draft } from '../draft.js';
import { FitnessPlot } from './fitness-plot.js';
import { type Gym, isRunning, type Lesson, type Training } from './gym.js';
import { verdictOn } from './verdict.js';

const EFFORTS = [
  { value: undefined, label: 'Until good', note: 'Stops as soon as it walks and steers well.' },
  { value: 0.05, label: 'Brief', note: 'A first gait in seconds, which may steer badly.' },
  { value: 1, label: 'Thorough', note: 'The whole search, for the best gait. About two minutes on two cores.' },
];

function activityOf({ phase, rounds }: Training): string {
  const last = rounds.at(-1);
  if (phase === 'choosing') return 'Putting the best on trial…';
  if (!last) return 'Trying it as it is…';
  return `Learning to ${last.stage === 'gait' ? 'walk' : 'steer'}: ${formatPercent(last.done)}`;
}

function Outcome({ training }: { training: Training }): JSX.Element {
  const { phase, result, wasStopped, failure, best, original } = training;
  const isChanged = behaviourOf(best) !== behaviourOf(original);
  const left = isChanged ? 'The best so far is kept.' : 'Your creature is as it was.';
  if (phase === 'failed') return <Message tone="error">{`Training broke off. ${failure} ${left}`}</Message>;
  if (!result) return <Message>{`Training was stopped. ${left}`}</Message>;
  return (
    <Message tone={isPlayable(result.after) ? 'success' : 'info'}>
      {verdictOn(result, wasStopped)}
      {!isChanged && ' It is as it was.'}
    </Message>
  );
}

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** `creature` is the draft, unless that cannot be built. */
export function TrainingSection({ gym, creature }: { gym: Gym; creature?: Creature }): JSX.Element {
  const lesson = useValue(gym.lesson);
  const change = (part: Partial<Lesson>): void => gym.lesson.set({ ...lesson, ...part });
  const latest = useValue(gym.training);
  const busy = isRunning(latest);
  const isAboutDraft = latest && creature && behaviourOf(latest.best) === behaviourOf(creature);
  const training = busy || isAboutDraft ? latest : undefined;

  const start = (): void => void (creature && gym.train(creature));
  // One button throughout, so that it keeps the keyboard's focus.
  const action =
    training?.phase === 'searching'
      ? { icon: Square, onClick: () => gym.stop(), children: 'Stop and keep the best' }
      : training?.phase === 'choosing'
        ? { icon: SkipForward, onClick: () => gym.halt(), children: 'Skip the trial' }
        : { icon: Dumbbell, onClick: start, children: training ? 'Train again' : 'Train', disabled: !creature };

  return (
    <Section title="Training">
      <div class="row train-row">
        <Button kind={busy ? 'plain' : 'primary'} class="train-button" {...action} />
        {!busy && (
          <Choices<number | undefined>
            label="Effort"
            value={lesson.effort}
            options={EFFORTS}
            onChange={(effort) => change({ effort })}
          />
        )}
      </div>
      <p class="muted">
        {training && busy ? activityOf(training) : EFFORTS.find(({ value }) => value === lesson.effort)?.note}
      </p>
      {training && !busy && (
        <div ref={bringIntoView}>
          <Outcome training={training} />
        </div>
      )}
      {training && (busy || training.rounds.length > 0) && <FitnessPlot rounds={training.rounds} />}
      <div class="tools">
        <details>
          <summary>Training options</summary>
          <div class="stack">
            <Slider
              label="Pace to aim for"
              unit="m/s"
              min={0.5}
              max={6}
              step={0.25}
              value={lesson.pace}
              disabled={busy}
              onChange={(pace) => change({ pace })}
            />
            <Toggle
              label="Use only the muscles it already has"
              value={lesson.keepMuscles}
              disabled={busy}
              onChange={(keepMuscles) => change({ keepMuscles })}
            />
          </div>
        </details>
        {training && !busy && behaviourOf(training.best) !== behaviourOf(training.original) && (
          <Button
            kind="quiet"
            icon={Undo2}
            onClick={() => draft.open({ ...training.original, name: draft.creature.name }, { isOnlyCopy: true })}
          >
            Undo training
          </Button>
        )}
      </div>
    </Section>
  );
}

import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../../src/input/internal.js';
import type { Stage } from '../../stage/stage.js';
import { StageView } from '../../stage/stage-view.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { messageOf } from '../../ui/toasts.js';
import { UndoButtons } from '../../ui/undo-buttons.js';
import { draft } from '../draft.js';
import type { LivePen } from './live-pen.js';
import { takeOrders } from './orders.js';
import { showPen } from './pen-scene.js';

/** Slower than this, m/s, there is no walk vector to see. */
const SLOWEST_SHOWN = 0.05;

function readingOf(pen: LivePen): string {
  const frame = pen.frame.get();
  if (!frame) return 'Coming alive…';
  if (pen.paused.get()) return 'Paused';
  const { walk, goal, position, resting } = frame;
  if (resting) return 'Arrived';
  const speed = Math.hypot(walk.x, walk.z);
  const pace = speed < SLOWEST_SHOWN ? 'Still' : `${speed.toFixed(1)} m/s`;
  if (!goal) return `${pace}, not steered`;
  if (!pen.goal) return `${pace}, roaming`;
  return `${pace}, ${Math.hypot(goal.x - position.x, goal.z - position.z).toFixed(0)} m to go`;
}

function Reading({ pen }: { pen: LivePen }): JSX.Element {
  const paused = useValue(pen.paused);
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    const read = (): void => setText(readingOf(pen));
    read();
    return pen.frame.watch(read);
  }, [paused]);
  return <span class="chip pen-reading">{text}</span>;
}

/** `isStale` says that the draft has a fault, so that this is the last one that had none. */
export function PenView({ pen, isStale }: { pen: LivePen; isStale: boolean }): JSX.Element {
  const paused = useValue(pen.paused);
  const trouble = useValue(pen.trouble);
  const species = useValue(pen.species);
  const onStage = (stage: Stage): (() => void) => {
    const stops = [showPen(stage, pen), takeOrders(stage, pen)];
    return () => {
      for (const stop of stops) stop();
    };
  };
  return (
    <div class="pen">
      <StageView label="The creature. Click the ground, or press an arrow key, to send it there." onStage={onStage}>
        <div class="pen-bar top">
          {isStale ? (
            <span class="chip">{species ? 'The last body that was valid' : 'No body yet'}</span>
          ) : (
            <Reading pen={pen} />
          )}
          <Button
            icon={paused ? Play : Pause}
            label={paused ? 'Resume' : 'Pause'}
            onClick={() => pen.paused.set(!paused)}
          />
          <Button icon={RotateCcw} label="Set it down again" onClick={() => pen.restart()} />
        </div>
        <div class="pen-bar bottom">
          <span class="chip key">
            <i class="trail" /> trail <i class="walk" /> walk <i class="target" /> target
          </span>
          {species?.creature.bend !== undefined && <span class="chip advice">Click the ground to send it there</span>}
          <UndoButtons editor={draft} />
        </div>
      </StageView>
      {trouble instanceof InputError && <Notice title="This body cannot be simulated" text={trouble.message} />}
      {trouble && !(trouble instanceof InputError) && (
        <Notice title="The simulation stopped" text={`${messageOf(trouble)} Your creature is safe.`}>
          <Button kind="primary" onClick={() => pen.restart()}>
            Start it again
          </Button>
        </Notice>
      )}
    </div>
  );
}

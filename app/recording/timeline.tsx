import { ChevronFirst, ChevronLast, Pause, Play, RotateCcw } from 'lucide-preact';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import type { Playback } from './playback.js';
import { KIND_NAMES, KINDS, kindOf, secondsOf } from './words.js';

/** CSS pixels from a mark within which a click goes to that event. */
const SNAP = 6;

interface TrackProps {
  playback: Playback;
  id: number;
}

/** One agent's events, a row for each kind. The panel lists the same events for the keyboard and screen readers. */
function Track({ playback, id }: TrackProps): JSX.Element {
  const lastStep = Math.max(1, playback.recording.stepCount - 1);
  const events = playback.eventsOf(id);
  function seek(pointer: TargetedPointerEvent<SVGSVGElement>): void {
    const isPress = pointer.type === 'pointerdown';
    if (isPress) pointer.currentTarget.setPointerCapture(pointer.pointerId);
    else if (!pointer.currentTarget.hasPointerCapture(pointer.pointerId)) return;
    const { left, width } = pointer.currentTarget.getBoundingClientRect();
    const step = ((pointer.clientX - left) / width) * lastStep;
    const gapTo = (other: number): number => (Math.abs(other - step) / lastStep) * width;
    const near = isPress ? events.map((event) => event.step).filter((other) => gapTo(other) <= SNAP) : [];
    playback.choose(id);
    playback.seek(near.sort((a, b) => gapTo(a) - gapTo(b))[0] ?? Math.round(step));
  }
  return (
    <svg
      viewBox={`0 0 ${lastStep} 4`}
      preserveAspectRatio="none"
      aria-hidden="true"
      onPointerDown={seek}
      onPointerMove={seek}
    >
      {KINDS.map((kind, row) => {
        const steps = new Set(events.filter((event) => kindOf(event) === kind).map(({ step }) => step));
        return <path key={kind} class={kind} d={Array.from(steps, (step) => `M${step} ${row}v1`).join('')} />;
      })}
    </svg>
  );
}

function Transport({ playback }: { playback: Playback }): JSX.Element {
  const { moment, isPlaying } = useValue(playback.state);
  const [icon, label] = isPlaying ? [Pause, 'Pause'] : playback.isOver ? [RotateCcw, 'Play again'] : [Play, 'Play'];
  const jump = (direction: -1 | 1): void =>
    playback.seek(playback.eventToward(direction)?.step ?? direction * Infinity);
  return (
    <div class="row">
      <Button kind="primary" icon={icon} label={label} onClick={() => playback.toggle()} />
      <Button icon={ChevronFirst} label="Previous event" onClick={() => jump(-1)} />
      <Button icon={ChevronLast} label="Next event" onClick={() => jump(1)} />
      <span class="clock">
        {secondsOf(moment.time)} <span class="muted">/ {secondsOf(playback.recording.end)}</span>
      </span>
      <ul class="recording-legend muted">
        {KINDS.map((kind) => (
          <li key={kind} class={kind}>
            {KIND_NAMES[kind]}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Timeline({ playback }: { playback: Playback }): JSX.Element {
  const { moment, chosen } = useValue(playback.state);
  const { agents, stepCount } = playback.recording;
  // The rows are many, and do not change as it plays.
  const rows = useMemo(
    () =>
      agents.map(({ id }) => (
        <div key={id} class="recording-row">
          <button type="button" aria-pressed={id === chosen} onClick={() => playback.choose(id)}>
            {playback.nameOf(id)}
          </button>
          <Track playback={playback} id={id} />
        </div>
      )),
    [playback, chosen],
  );
  return (
    <section class="recording-timeline" aria-label="Timeline">
      <Transport playback={playback} />
      <div class="recording-rows">
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={secondsOf(moment.time)}
          max={stepCount - 1}
          value={moment.step}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <div class="recording-tracks">
          {rows}
          <div class="recording-playhead" style={{ '--at': moment.step / Math.max(1, stepCount - 1) }} />
        </div>
      </div>
    </section>
  );
}

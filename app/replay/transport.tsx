import { Pause, Play, RotateCcw, Video } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import { MuteButton } from '../sound/mute-button.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { formatTime } from '../ui/format.js';
import { type RemoteControl, SPEEDS } from './remote-control.js';

const timeOf = (tick: number): string => formatTime(tick / TICKS_PER_SECOND, 1);

/** The bar of controls under a replay. */
export function Transport({ remote }: { remote: RemoteControl }): JSX.Element {
  const { paused, status, error, seeking, tick: reached } = useValue(remote.session.state);
  const speed = useValue(remote.speed);
  const isFree = useValue(remote.isFree);
  useValue(remote.destination);
  // Going back runs the game from its start, so a drag seeks only when it ends.
  const [dragged, setDragged] = useState<number>();
  const tick = dragged ?? remote.tick;
  const disabled = status === 'loading' || error !== undefined;
  const [icon, label] = remote.isOver ? [RotateCcw, 'Watch again'] : paused ? [Play, 'Play'] : [Pause, 'Pause'];
  return (
    <div class="transport" aria-busy={seeking}>
      <Button kind="primary" icon={icon} label={label} disabled={disabled} onClick={() => remote.toggle()} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={timeOf(tick)}
        max={remote.ticks}
        value={tick}
        disabled={disabled}
        style={{ '--reached': reached / Math.max(1, remote.ticks) }}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          remote.seek(event.currentTarget.valueAsNumber);
          setDragged(undefined);
        }}
        // A drag that ends where it began changes nothing.
        onPointerUp={() => setTimeout(() => setDragged(undefined))}
      />
      <span class="clock">
        {timeOf(tick)} <span class="muted">/ {timeOf(remote.ticks)}</span>
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => remote.setSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
      <Button icon={Video} class="shrinks" pressed={isFree} onClick={() => remote.isFree.set(!isFree)}>
        <span>Free camera</span>
      </Button>
      <MuteButton />
    </div>
  );
}

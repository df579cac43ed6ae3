import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { Replay } from '../../src/framsbots/internal.js';
import { GameView, useSession } from '../game/game-view.js';
import { Tallies } from '../game/tallies.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { formatTime } from '../ui/format.js';
import { Message } from '../ui/notice.js';
import { controlCamera, listenToReplayKeys } from './keys.js';
import { RemoteControl } from './remote-control.js';
import { Transport } from './transport.js';
import './replay.css';

const ENDINGS: Record<string, string | undefined> = { won: 'Won in', lost: 'Caught after' };

/** A word on a seek, the end or a divergence, or else on the free camera. */
function Caption({ remote }: { remote: RemoteControl }): JSX.Element | null {
  const { seeking, divergedAt, status, tick, hash } = useValue(remote.session.state);
  const isFree = useValue(remote.isFree);
  if (seeking) return <Message>Seeking…</Message>;
  if (divergedAt !== undefined) {
    return (
      <Message tone="error">
        This replay diverges at second {divergedAt}, so it stops here. The file was changed, or comes from a release
        that simulates differently.
      </Message>
    );
  }
  if (remote.isOver) {
    return (
      <Message tone="success">
        <strong>
          {ENDINGS[status] ?? 'The recording ends at'} {formatTime(tick / TICKS_PER_SECOND, 1)}
        </strong>
        <span class="muted">
          , exactly as recorded: <code>{hash}</code>
        </span>
      </Message>
    );
  }
  if (!isFree) return null;
  const isTouched = matchMedia('(pointer: coarse)').matches;
  return (
    <Message>
      {isTouched ? 'Two fingers move and zoom; one turns.' : 'Drag or WASD moves; Shift+drag or Q and E turn.'}
    </Message>
  );
}

interface ReplayPlayerProps {
  replay: Replay;
  /** Offered if it cannot be shown. */
  leave: ComponentChildren;
  /** Under its name. */
  children?: ComponentChildren;
}

/** A replay with its controls, in the nearest positioned parent. */
export function ReplayPlayer({ replay, leave, children }: ReplayPlayerProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const session = useSession(useMemo(() => ({ replay }), [replay, attempt]));
  const remote = useMemo(() => new RemoteControl(session, replay.ticks), [session]);
  useLayoutEffect(() => listenToReplayKeys(remote), [remote]);
  const waysOut = (
    <>
      <Button kind="primary" onClick={() => setAttempt(attempt + 1)}>
        Try again
      </Button>
      {leave}
    </>
  );
  return (
    <div class="replay-player">
      <div class="replay-picture">
        <GameView
          session={session}
          camera={useValue(remote.isFree) ? 'free' : 'follow'}
          waysOut={waysOut}
          onScene={({ stage }) => controlCamera(stage, remote)}
        >
          <div class="replay-heading">
            <h2 class="hides-view">{replay.setup.level.name}</h2>
            <Tallies session={session} />
            <div class="row">{children}</div>
          </div>
        </GameView>
        <div class="replay-caption">
          <Caption remote={remote} />
        </div>
      </div>
      <Transport remote={remote} />
    </div>
  );
}

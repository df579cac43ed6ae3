import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameView, useSession } from '../game/game-view.js';
import type { Source } from '../game/protocol.js';
import { levelsOf } from '../play/course.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { prefersReducedMotion } from '../ui/motion.js';

/** Levels with few enough enemies to be light on any device. */
const SHOWN = levelsOf('classic').filter(({ enemies }) => enemies <= 12);
const INTERVAL_MS = 3500;
/** With reduced motion it stops at this tick, as a still picture. */
const STILL_TICK = 150;

/** The bot playing level after level. */
export function Demo(): JSX.Element {
  const [round, setRound] = useState(() => Math.floor(Math.random() * 1000) * SHOWN.length + 1);
  const source = useMemo(
    (): Source => ({ game: { level: SHOWN[round % SHOWN.length], seed: round }, player: 'bot' }),
    [round],
  );
  const session = useSession(source);
  const { finished, status } = useValue(session.state);
  const next = (): void => setRound(round + 1);

  useLayoutEffect(() => {
    if (!prefersReducedMotion() || status === 'loading') return;
    session.setPaused(true);
    session.seek(STILL_TICK);
  }, [session, status === 'loading']);

  useLayoutEffect(() => {
    const interval = finished ? setTimeout(next, INTERVAL_MS) : undefined;
    return () => clearTimeout(interval);
  }, [session, finished]);

  return <GameView session={session} camera="showcase" waysOut={<Button onClick={next}>Try again</Button>} />;
}

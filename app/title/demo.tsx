import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameView, useSession } from '../game/game-view.js';
import type { Source } from '../game/protocol.js';
import { levelsOf } from '../play/course.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { prefersReducedMotion } from '../ui/motion.js';

/** Levels that are lively, and yet light on any device. */
const SHOWN = levelsOf('classic').filter(({ enemies }) => enemies >= 6 && enemies <= 18);
const INTERVAL_MS = 3500;
/** It joins each game here, once the pack has closed in. With reduced motion it stays, as a still picture. */
const FIRST_TICK = 450;

/** The bot playing level after level. */
export function Demo(): JSX.Element {
  const [round, setRound] = useState(() => Math.floor(Math.random() * 1000) * SHOWN.length + 1);
  const source = useMemo(
    (): Source => ({ game: { level: SHOWN[round % SHOWN.length], seed: round }, player: 'bot' }),
    [round],
  );
  const session = useSession(source);
  const { finished } = useValue(session.state);
  const next = (): void => setRound(round + 1);

  useLayoutEffect(() => {
    session.setPaused(prefersReducedMotion());
    session.seek(FIRST_TICK);
  }, [session]);

  useLayoutEffect(() => {
    const interval = finished ? setTimeout(next, INTERVAL_MS) : undefined;
    return () => clearTimeout(interval);
  }, [session, finished]);

  return <GameView session={session} camera="showcase" waysOut={<Button onClick={next}>Try again</Button>} />;
}

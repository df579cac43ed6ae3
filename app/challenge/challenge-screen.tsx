import { House } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Replay } from '../../src/framsbots/internal.js';
import { PlayView } from '../play/play-view.js';
import { outcomeOfOneGame, type Run } from '../play/run.js';
import { hrefOf, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Loading, Notice } from '../ui/notice.js';
import { messageOf } from '../ui/toasts.js';
import { unpackChallenge } from './challenge-link.js';
import { Rival } from './rival.js';
import { RivalGhost } from './rival-ghost.js';
import { Target, Verdict } from './standings.js';
import './challenge.css';

const leave = (
  <Button icon={House} href={hrefOf('')}>
    Leave
  </Button>
);

/** Every try has the replay's level, seed, creatures, rules and physics, so both play the very same game. */
const runAgainst = ({ setup }: Replay): Run => ({
  attempt: () => ({
    source: { game: { ...setup, lives: 1 }, player: 'user' },
    level: setup.level,
    caption: 'A friend’s challenge',
    needsAim: true,
    scoreBefore: 0,
  }),
  finish: outcomeOfOneGame,
});

function Challenge({ replay }: { replay: Replay }): JSX.Element {
  const [{ run, rival }] = useState(() => ({ run: runAgainst(replay), rival: new Rival(replay) }));
  useLayoutEffect(() => () => rival.dispose(), [rival]);
  return (
    <PlayView
      run={run}
      leave={leave}
      onScene={(scene) => scene.addLayer(new RivalGhost(scene, rival))}
      summary={({ kind, seconds, score }) => (
        <Verdict rival={rival} yours={{ isWon: kind !== 'lost', seconds, score }} />
      )}
    >
      <Target rival={rival} />
    </PlayView>
  );
}

function ChallengeLoader({ packed }: { packed: string }): JSX.Element {
  const [{ replay, error }, setOpened] = useState<{ replay?: Replay; error?: unknown }>({});
  useLayoutEffect(() => {
    unpackChallenge(packed).then(
      (replay) => setOpened({ replay }),
      (error) => setOpened({ error }),
    );
  }, [packed]);
  if (replay) return <Challenge replay={replay} />;
  if (!error) return <Loading label="Loading" />;
  return (
    <Notice title="This cannot be played" text={messageOf(error)}>
      {leave}
    </Notice>
  );
}

export function ChallengeScreen({ route }: ScreenProps): JSX.Element {
  const packed = route.query.get('challenge') ?? '';
  return <ChallengeLoader key={packed} packed={packed} />;
}

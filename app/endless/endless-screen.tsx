import { Dices, Link, Play, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { endlessLevel } from '../../src/framsbots/internal.js';
import { quote } from '../../src/input/internal.js';
import { LevelMap } from '../levels/level-map.js';
import { type Edition, editionIn, endlessCourse, endlessQuery, LATEST_EDITION } from '../play/course.js';
import { randomSeed, seedOf } from '../play/seed.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { progress } from '../store/progress.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { TextField } from '../ui/fields.js';
import { copyLink } from '../ui/files.js';
import { formatScore } from '../ui/format.js';
import { Message, Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { messageOf } from '../ui/toasts.js';
import { unfinishedRuns } from './unfinished-runs.js';
import '../levels/levels.css';

const PREVIEWED = 6;

function Unfinished(): JSX.Element {
  return (
    <>
      {useValue(unfinishedRuns).map(({ id, seed, edition, run }, index) => (
        <div key={id} class="row">
          <Button
            kind={index === 0 ? 'primary' : 'plain'}
            icon={StepForward}
            href={hrefOf('play/endless', { ...endlessQuery(seed, edition), run: id })}
          >
            Continue
          </Button>
          <span class="endless-run">
            Level {run.index + 1} of seed {quote(seed)}, with {run.lives} {run.lives === 1 ? 'life' : 'lives'} and{' '}
            {formatScore(run.total)} points
          </span>
        </div>
      ))}
    </>
  );
}

function EndlessMenu({ firstSeed, edition }: { firstSeed: string; edition: Edition }): JSX.Element {
  const [seed, setSeed] = useState(firstSeed);
  const best = useValue(progress).runs.endless;
  const levels = useMemo(
    () => Array.from({ length: PREVIEWED }, (_, index) => endlessLevel(seedOf(seed), index, { edition })),
    [seed, edition],
  );
  const { invitation } = endlessCourse(seed, edition);
  const href = hrefOf('play/endless', endlessQuery(seed, edition));
  const canContinue = useValue(unfinishedRuns).length > 0;
  const hasSeed = seed.trim() !== '';
  // So that Back and a reload return to this seed.
  useLayoutEffect(() => {
    if (hasSeed) history.replaceState(null, '', invitation);
  }, [invitation]);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (hasSeed) navigate(href);
  };
  return (
    <Page title="Endless">
      <div class="levels-column">
        <form class="stack endless-form" onSubmit={submit}>
          <h2>How far can you get?</h2>
          <p>
            Lead the enemies into each other until none is left. Three lives, and levels that never stop growing harder.
            Every third is a hunt. A seed is any word or number, and gives everyone the same levels.
          </p>
          {edition === LATEST_EDITION ? (
            <p>The hunters are a pack: first by day, then at night, and then in a maze.</p>
          ) : (
            <p>
              This link is to an earlier edition, whose hunts {edition === 1 ? 'have no pack' : 'have little cover'}.{' '}
              <a href={endlessCourse(seed, LATEST_EDITION).invitation}>Take this seed in the latest</a>
            </p>
          )}
          <Unfinished />
          <div class="row endless-seed">
            <TextField label="Seed" value={seed} maxLength={40} isVerbatim onChange={setSeed} />
            <Button icon={Dices} label="Random seed" repeats onClick={() => setSeed(String(randomSeed()))} />
          </div>
          <div class="row">
            <Button
              kind={canContinue ? 'plain' : 'primary'}
              icon={Play}
              href={hasSeed ? href : undefined}
              disabled={!hasSeed}
            >
              Set off
            </Button>
            <Button icon={Link} disabled={!hasSeed} onClick={() => copyLink(invitation)}>
              Copy link
            </Button>
          </div>
          {!hasSeed && <Message>Type a seed, or roll the dice for one.</Message>}
          {best && (
            <p class="muted">
              Most levels won: {best.levels}. Best score: {formatScore(best.score)}.
            </p>
          )}
        </form>
        <section aria-label="The first levels" class="level-cards">
          {hasSeed &&
            levels.map((level, index) => (
              <div key={index} class="level-card card">
                <LevelMap level={level} />
                <span class="level-number">{index + 1}</span>
                <strong>{level.name}</strong>
                <span class="muted">
                  {level.enemies} {level.hunt?.pack ? 'in a pack' : level.mode === 'hunt' ? 'hunters' : 'enemies'}
                </span>
              </div>
            ))}
        </section>
      </div>
    </Page>
  );
}

export function EndlessScreen({ route }: ScreenProps): JSX.Element {
  const given = route.query.get('seed');
  // A link with a blank seed is to the levels of seed 0.
  const seed = given?.trim() === '' ? '0' : given;
  try {
    return <EndlessMenu key={seed} firstSeed={seed ?? String(randomSeed())} edition={editionIn(route.query)} />;
  } catch (error) {
    return (
      <Notice title="This cannot be played" text={messageOf(error)}>
        <Button href={hrefOf('endless')}>Endless</Button>
      </Notice>
    );
  }
}

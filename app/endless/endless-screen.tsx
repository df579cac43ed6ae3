import { Dices, Link, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { endlessLevel } from '../../src/framsbots/internal.js';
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
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { messageOf } from '../ui/toasts.js';
import '../levels/levels.css';

const PREVIEWED = 6;

function EndlessMenu({ firstSeed, edition }: { firstSeed: string; edition: Edition }): JSX.Element {
  const [seed, setSeed] = useState(firstSeed);
  const best = useValue(progress).runs.endless;
  const levels = useMemo(
    () => Array.from({ length: PREVIEWED }, (_, index) => endlessLevel(seedOf(seed), index, { edition })),
    [seed, edition],
  );
  const { invitation } = endlessCourse(seed, edition);
  const href = hrefOf('play/endless', endlessQuery(seed, edition));
  // So that Back returns to this seed.
  const keepSeed = (): void => history.replaceState(null, '', invitation);
  const submit = (event: Event): void => {
    event.preventDefault();
    keepSeed();
    navigate(href);
  };
  return (
    <Page title="Endless">
      <div class="levels-column">
        <form class="stack endless-form" onSubmit={submit}>
          <h2>How far can you get?</h2>
          <p>
            Three lives, and levels that never stop growing harder. Every third is a hunt. A seed is any word or number,
            and gives everyone the same levels.
          </p>
          {edition === LATEST_EDITION ? (
            <p>From the sixth level on, hunts bring the pack, and then nights and mazes.</p>
          ) : (
            <p>
              This link is to the first edition, whose hunts have no pack.{' '}
              <a href={endlessCourse(seed, LATEST_EDITION).invitation}>Take this seed with the pack</a>
            </p>
          )}
          <div class="row endless-seed">
            <TextField label="Seed" value={seed} maxLength={40} onChange={setSeed} />
            <Button icon={Dices} label="Random seed" onClick={() => setSeed(String(randomSeed()))} />
          </div>
          <div class="row">
            <Button kind="primary" icon={Play} href={href} onClick={keepSeed}>
              Set off
            </Button>
            <Button icon={Link} onClick={() => copyLink(invitation)}>
              Copy link
            </Button>
          </div>
          {best && (
            <p class="muted">
              Most levels won: {best.levels}. Best score: {formatScore(best.score)}.
            </p>
          )}
        </form>
        <section aria-label="The first levels" class="level-cards">
          {levels.map((level, index) => (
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
  const seed = route.query.get('seed');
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

import { Check, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BuiltInLevel } from '../../src/framsbots/internal.js';
import { type Casting, CastingFields, castingIn, isRecast } from '../play/casting.js';
import { CHAPTERS, levelsOf } from '../play/course.js';
import { openLevelOrReplay } from '../play/open-shared.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { progress } from '../store/progress.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { openFile, type TextFile, useFileDrop } from '../ui/files.js';
import { formatScore, formatTime } from '../ui/format.js';
import { Page } from '../ui/page.js';
import { LevelMap } from './level-map.js';
import './levels.css';

const CHAPTER_WORDS = {
  classic: { title: 'Classic', blurb: 'They always know where you are. Lead them into each other.' },
  hunt: { title: 'Hunt', blurb: 'They have to find you. Hide, be seen on purpose, and let the alarm gather the pack.' },
  pack: {
    title: 'The pack',
    blurb: 'They find their way, share a search and cut you off. Watch them think, and turn it on them.',
  },
};

function LevelCard({ level, number, casting }: { level: BuiltInLevel; number: number; casting: Casting }): JSX.Element {
  const best = useValue(progress).levels[level.id];
  return (
    <a class="level-card card" href={hrefOf(`play/${level.id}`, casting)}>
      <LevelMap level={level} />
      <span class="level-number">{number}</span>
      {best && <Check class="level-won" size={28} strokeWidth={3.5} role="img" aria-label="Won" />}
      <strong>{level.name}</strong>
      <span class="muted">
        {best?.seconds === undefined
          ? `${level.enemies} ${level.enemies === 1 ? 'enemy' : 'enemies'}`
          : `Best ${formatTime(best.seconds, 1)} · ${formatScore(best.score ?? 0)}`}
      </span>
    </a>
  );
}

export function LevelsScreen({ route }: ScreenProps): JSX.Element {
  const casting = castingIn(route.query);
  const { runs } = useValue(progress);
  const open = (file: TextFile): Promise<void> => openLevelOrReplay(file, casting);
  useFileDrop('Drop a level or a replay', open);
  const opener = (
    <Button icon={FolderOpen} onClick={() => openFile('.json,.jsonc,.txt', open)}>
      Open a file
    </Button>
  );
  return (
    <Page title="Levels" actions={opener} class="levels">
      <div class="levels-column">
        <div class="levels-casting">
          <CastingFields value={casting} onChange={(next) => navigate(hrefOf('levels', next), { replace: true })} />
          {isRecast(casting) && <p class="muted">Best times and scores are kept only with a level’s own creatures.</p>}
        </div>
        {CHAPTERS.map((chapter) => (
          <section key={chapter} aria-label={CHAPTER_WORDS[chapter].title}>
            <h2>{CHAPTER_WORDS[chapter].title}</h2>
            <p>
              {CHAPTER_WORDS[chapter].blurb}{' '}
              {runs[chapter]?.score > 0 && `Your best run scored ${formatScore(runs[chapter].score)}.`}
            </p>
            <div class="level-cards">
              {levelsOf(chapter).map((level, index) => (
                <LevelCard key={level.id} level={level} number={index + 1} casting={casting} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}

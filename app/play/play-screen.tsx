import { LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BUILT_IN_LEVELS, unpackLink } from '../../src/framsbots/internal.js';
import { InputError, quote, suggest } from '../../src/input/internal.js';
import { hrefOf, type Route, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { useFileDrop } from '../ui/files.js';
import { Loading, Notice } from '../ui/notice.js';
import { messageOf } from '../ui/toasts.js';
import { CampaignRun } from './campaign-run.js';
import { castingIn } from './casting.js';
import { builtInCourse, type Course, editionIn, endlessCourse, nextLevel, singleCourse } from './course.js';
import { openLevelOrReplay } from './open-shared.js';
import { PlayView } from './play-view.js';
import type { Run } from './run.js';
import { randomSeed, seedOf } from './seed.js';

async function courseAt({ path: [id], query }: Route, seed: string): Promise<Course> {
  if (id === 'endless') return endlessCourse(seed, editionIn(query));
  const shared = query.has('level') ? await unpackLink(`level=${query.get('level')}`) : undefined;
  if (shared?.level) return singleCourse(shared.level, 'A shared level');
  const level = id === undefined ? nextLevel() : BUILT_IN_LEVELS.find((each) => each.id === id);
  if (level) return builtInCourse(level);
  const ids = BUILT_IN_LEVELS.map((each) => each.id);
  throw new InputError(`no level is called ${quote(id)}; ${suggest(id, ids)}`);
}

async function runAt(route: Route): Promise<Run> {
  const saved = history.state?.run;
  const seed = route.query.get('seed') ?? String(randomSeed());
  const run = new CampaignRun(await courseAt(route, seed), castingIn(route.query), seedOf(seed));
  run.resume(saved);
  return run;
}

/**
 * A run belongs to its entry in the browser's history. So a reload, Back and Forward take it up again, while a link
 * makes a new entry and so a new run.
 */
const keepInHistory = (run: Run, href = run.href): void => history.replaceState({ run: run.saved }, '', href);

export function PlayScreen({ route }: ScreenProps): JSX.Element {
  const [opened, setOpened] = useState<{ route: Route; run?: Run; error?: unknown }>();
  useFileDrop('Drop a level or a replay', openLevelOrReplay);
  useLayoutEffect(() => {
    let isWanted = true;
    runAt(route).then(
      (run) => {
        if (!isWanted) return;
        // An address that sets a seed stays as it was given, so that it can be copied.
        keepInHistory(run, route.query.has('seed') ? location.hash : run.href);
        setOpened({ route, run });
      },
      (error) => isWanted && setOpened({ route, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [route]);

  if (opened?.route !== route) return <Loading label="Loading" />;
  const { run, error } = opened;
  const leave = (
    <Button icon={LayoutGrid} href={hrefOf('levels', run?.casting)}>
      Levels
    </Button>
  );
  if (!run) {
    return (
      <Notice title="This cannot be played" text={messageOf(error)}>
        {leave}
      </Notice>
    );
  }
  return <PlayView run={run} leave={leave} onProgress={() => keepInHistory(run)} />;
}

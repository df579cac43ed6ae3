import { Infinity as Endless, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BUILT_IN_LEVELS, unpackLink } from '../../src/framsbots/internal.js';
import { InputError, quote, suggest } from '../../src/input/internal.js';
import { noteEndlessRun, unfinishedRuns } from '../endless/unfinished-runs.js';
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

interface OpenedRun {
  run: CampaignRun;
  /** Notes where the run now stands. */
  keep(href?: string): void;
}

/**
 * A run belongs to its entry in the browser's history. So a reload, Back and Forward take it up again, while a link
 * makes a new entry and so a new run. An endless run is also stored under an id, by which its menu continues it.
 */
async function runAt(route: Route): Promise<OpenedRun> {
  const { query, path } = route;
  const { run: saved, id = query.get('run') ?? `${Date.now()}-${randomSeed()}` } = history.state ?? {};
  const seed = query.get('seed') ?? String(randomSeed());
  const run = new CampaignRun(await courseAt(route, seed), castingIn(query), seedOf(seed));
  const isEndless = path[0] === 'endless';
  run.resume(unfinishedRuns.get().find((each) => each.id === id)?.run ?? saved);
  const keep = (href = run.href): void => {
    history.replaceState({ run: run.saved, id }, '', href);
    if (isEndless) noteEndlessRun({ id, seed, edition: editionIn(query), run: run.saved });
  };
  return { run, keep };
}

export function PlayScreen({ route }: ScreenProps): JSX.Element {
  const [opened, setOpened] = useState<{ route: Route; error?: unknown } & Partial<OpenedRun>>();
  useFileDrop('Drop a level or a replay', openLevelOrReplay);
  useLayoutEffect(() => {
    let isWanted = true;
    runAt(route).then(
      ({ run, keep }) => {
        if (!isWanted) return;
        // An address that sets a seed stays as it was given, so that it can be copied.
        keep(route.query.has('seed') && !route.query.has('run') ? location.hash : run.href);
        setOpened({ route, run, keep });
      },
      (error) => isWanted && setOpened({ route, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [route]);

  if (opened?.route !== route) return <Loading label="Loading" />;
  const { run, keep, error } = opened;
  const leave = run?.invitation ? (
    <Button icon={Endless} href={run.invitation}>
      Endless
    </Button>
  ) : (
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
  return <PlayView run={run} leave={leave} onProgress={() => keep?.()} />;
}

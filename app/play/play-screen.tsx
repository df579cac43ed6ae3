import { LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BUILT_IN_LEVELS } from '../../src/framsbots/levels/built-in.js';
import { unpackLink } from '../../src/framsbots/links.js';
import { InputError } from '../../src/input/input-error.js';
import { suggest } from '../../src/input/suggest.js';
import { quote } from '../../src/input/text.js';
import { hrefOf, type Route, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { useFileDrop } from '../ui/files.js';
import { Loading, Notice } from '../ui/notice.js';
import { messageOf } from '../ui/toasts.js';
import { castingIn } from './casting.js';
import { builtInCourse, type Course, endlessCourse, nextLevel, singleCourse } from './course.js';
import { openLevelOrReplay } from './open-shared.js';
import { PlayView } from './play-view.js';
import { Run } from './run.js';
import { randomSeed, seedOf } from './seed.js';

/** A run that was left to watch a replay. Coming back to its address takes it up again. */
let suspended: { address: string; run: Run } | undefined;

async function courseAt({ path: [id], query }: Route, seed: string): Promise<Course> {
  if (id === 'endless') return endlessCourse(seed);
  const shared = query.has('level') ? await unpackLink(`level=${query.get('level')}`) : undefined;
  if (shared?.level) return singleCourse(shared.level, 'A shared level');
  const level = id === undefined ? nextLevel() : BUILT_IN_LEVELS.find((each) => each.id === id);
  if (level) return builtInCourse(level);
  const ids = BUILT_IN_LEVELS.map((each) => each.id);
  throw new InputError(`no level is called ${quote(id)}; ${suggest(id, ids)}`);
}

async function runAt(route: Route): Promise<Run> {
  const resumed = suspended?.address === location.hash ? suspended.run : undefined;
  suspended = undefined;
  const seed = route.query.get('seed') ?? String(randomSeed());
  return resumed ?? new Run(await courseAt(route, seed), castingIn(route.query), seedOf(seed));
}

export function PlayScreen({ route }: ScreenProps): JSX.Element {
  const [opened, setOpened] = useState<{ route: Route; run?: Run; error?: unknown }>();
  useFileDrop('Drop a level or a replay', openLevelOrReplay);
  useLayoutEffect(() => {
    let isWanted = true;
    runAt(route).then(
      (run) => isWanted && setOpened({ route, run }),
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
  const suspend = (): void => {
    suspended = { address: location.hash, run };
  };
  return <PlayView run={run} leave={leave} onWatch={suspend} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Level, Replay } from '../../src/framsbots/internal.js';
import { GameView, useSession } from '../game/game-view.js';
import type { GameScene } from '../game/scene/game-scene.js';
import { useValue, Value } from '../store/value.js';
import { LessonCards } from '../teach/legend.js';
import { LessonLayer } from '../teach/lesson-layer.js';
import { Teacher } from '../teach/teacher.js';
import { Button } from '../ui/button.js';
import { CampaignRun } from './campaign-run.js';
import { type Casting, isRecast } from './casting.js';
import { takeControl } from './controls.js';
import { singleCourse } from './course.js';
import { Hud } from './hud.js';
import { InviteButton, PauseDialog } from './pause-dialog.js';
import { ResultDialog } from './result-dialog.js';
import type { Outcome, Run } from './run.js';
import { randomSeed } from './seed.js';
import './play.css';

/** From the end of a game to its result, which leaves time to see how it ended, ms. */
const CURTAIN_MS = 1700;

export interface PlayViewProps {
  run: Run;
  /** The button that leads out of the game. */
  leave: ComponentChildren;
  /** Called whenever a game of the run ends, or another begins. */
  onProgress?(): void;
  /** Called for each game once it is shown. */
  onScene?(scene: GameScene): void;
  /** What to add to a game's result. */
  summary?(outcome: Outcome): ComponentChildren;
  /** Cards to show during play. */
  children?: ComponentChildren;
}

/** A run being played, in the nearest positioned parent. */
export function PlayView({ run, leave, onProgress, onScene, summary, children }: PlayViewProps): JSX.Element {
  const [attempt, setAttempt] = useState(() => run.attempt());
  const [result, setResult] = useState<{ outcome: Outcome; replay: Promise<Replay> }>();
  const [armed] = useState(() => new Value(false));
  const session = useSession(attempt.source);
  const teacher = useMemo(() => new Teacher(), [session]);
  const { status, paused, finished, error } = useValue(session.state);

  const begin = (casting?: Casting): void => {
    if (casting) run.casting = casting;
    setResult(undefined);
    setAttempt(run.attempt());
    onProgress?.();
  };

  useLayoutEffect(() => {
    if (status === 'playing') run.setOff?.();
  }, [session, status]);

  useLayoutEffect(() => {
    if (!finished) return;
    const ended = { outcome: run.finish(session.state.get()), replay: session.record() };
    onProgress?.();
    // A failure is shown when the replay is asked for.
    ended.replay.catch(() => {});
    const curtain = setTimeout(() => setResult(ended), CURTAIN_MS);
    return () => clearTimeout(curtain);
  }, [session, finished]);

  const enter = (scene: GameScene): (() => void) => {
    scene.addLayer(new LessonLayer(teacher, scene));
    onScene?.(scene);
    return takeControl(scene, armed);
  };

  const waysOut = (
    <>
      <Button kind="primary" onClick={() => begin()}>
        Try again
      </Button>
      {run.casting && isRecast(run.casting) && <Button onClick={() => begin({})}>Use the level’s creatures</Button>}
      {leave}
    </>
  );
  return (
    <GameView session={session} waysOut={waysOut} onScene={enter}>
      <Hud session={session} attempt={attempt} armed={armed}>
        {children}
        <LessonCards teacher={teacher} />
      </Hud>
      {paused && !error && (
        <PauseDialog
          run={run}
          level={attempt.level}
          leave={leave}
          onResume={() => session.setPaused(false)}
          onRestart={begin}
        />
      )}
      {result && (
        <ResultDialog {...result} summary={summary?.(result.outcome)} onContinue={() => begin()}>
          {leave}
          <InviteButton run={run} />
        </ResultDialog>
      )}
    </GameView>
  );
}

/** Plays one level, as it was when this was first rendered, and keeps no records. */
export function LevelTrial({
  level,
  ...props
}: { level: Level } & Pick<PlayViewProps, 'leave' | 'children'>): JSX.Element {
  const [run] = useState(() => new CampaignRun(singleCourse(level, 'Testing'), {}, randomSeed()));
  return <PlayView run={run} {...props} />;
}

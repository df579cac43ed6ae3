import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { InputError } from '../../src/input/internal.js';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import { useValue, Value } from '../store/value.js';
import { Loading, Notice } from '../ui/notice.js';
import type { Source } from './protocol.js';
import type { CameraMode } from './scene/follow-camera.js';
import { GameScene } from './scene/game-scene.js';
import { GameSession } from './session.js';

declare global {
  /** Browser tests and the capture script define it, to be handed each scene. */
  var onGameScene: ((scene: GameScene) => void) | undefined;
}

const NOT_LOST = new Value(false);

/** A session for as long as `source` is the same object. To start again, pass a copy. */
export function useSession(source: Source): GameSession {
  const session = useMemo(() => new GameSession(source), [source]);
  useLayoutEffect(() => () => session.dispose(), [session]);
  return session;
}

export interface GameViewProps {
  session: GameSession;
  camera?: CameraMode;
  /** The buttons to offer if the game is refused, the worker dies or loading takes long. */
  waysOut: ComponentChildren;
  /** Called for each session once it is shown. It may return a function to call when that ends. */
  onScene?(scene: GameScene): (() => void) | undefined;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

/** Shows a session, in the nearest positioned parent. It pauses when the tab is hidden or the picture is lost. */
export function GameView({ session, camera = 'follow', waysOut, onScene, children }: GameViewProps): JSX.Element {
  const [stage, setStage] = useState<Stage>();
  const [scene, setScene] = useState<GameScene>();
  const { progress, error, seeking } = useValue(session.state);
  // The last game stays in the picture until the next is ready.
  const lastReady = useRef<GameSession | undefined>(undefined);
  if (session.loaded && !seeking) lastReady.current = session;
  const shown = lastReady.current;
  // A dialog among the children would cover the stage's own way back.
  const isLost = useValue(stage?.lost ?? NOT_LOST);

  useLayoutEffect(() => {
    if (!stage || !shown?.loaded) return;
    const made = new GameScene(stage, shown, shown.loaded);
    made.cameraMode = camera;
    setScene(made);
    const cleanUp = onScene?.(made);
    globalThis.onGameScene?.(made);
    return () => {
      cleanUp?.();
      made.dispose();
    };
  }, [stage, shown]);

  useLayoutEffect(() => {
    if (scene) scene.cameraMode = camera;
    stage?.invalidate();
  }, [scene, camera]);

  useLayoutEffect(() => {
    if (!stage || camera === 'showcase') return;
    const pauseIfUnseen = (): void => {
      if ((document.hidden || stage.lost.get()) && session.isRunning) session.setPaused(true);
    };
    const stopWatching = stage.lost.watch(pauseIfUnseen);
    document.addEventListener('visibilitychange', pauseIfUnseen);
    return () => {
      stopWatching();
      document.removeEventListener('visibilitychange', pauseIfUnseen);
    };
  }, [stage, session, camera]);

  return (
    <StageView label="The field of play" onStage={(made) => void setStage(made)}>
      {!isLost && children}
      {error ? (
        <Notice
          title={error instanceof InputError ? 'This cannot be played' : 'The simulation stopped'}
          text={error instanceof InputError ? error.message : `Nothing you saved is lost. The cause: ${error.message}`}
        >
          {waysOut}
        </Notice>
      ) : (
        shown !== session &&
        !(shown && camera === 'showcase') && (
          <Loading label={progress < 1 ? 'Fetching the physics' : 'Growing the creatures'} progress={progress}>
            {waysOut}
          </Loading>
        )
      )}
    </StageView>
  );
}

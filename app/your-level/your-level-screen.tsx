import { FlaskConical, Pause, Play as PlayIcon, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { Color } from 'three';
import { hrefOf } from '../shell/route.js';
import { MuteButton } from '../sound/mute-button.js';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { useDroppedFile } from '../ui/files.js';
import { Message } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { Hud } from './hud.js';
import { stageAt } from './import/protocol.js';
import { Importer, nameOf } from './importer.js';
import { LevelSection } from './level-section.js';
import { ControlsSection, type Options, OptionsSection, SquadSection } from './panel.js';
import { Play } from './play.js';
import { DEFAULT_RULES } from './sim/heist.js';
import { Tags } from './tags.js';
import { NIGHT } from './view/colors.js';
import './your-level.css';

const FIRST_VIEW = { distance: 45, pitch: 58, yaw: 0 };

/** A build's progress, or why it failed. */
function BuildNews({ importer }: { importer: Importer }): JSX.Element | null {
  const { wanted, progress, fault } = useValue(importer.state);
  const cancel = (): void => importer.cancel();
  if (fault) {
    return (
      <div class="heist-fault">
        <Message tone="error" action={<Button kind="quiet" icon={X} label="Dismiss" onClick={cancel} />}>
          {fault}
        </Message>
      </div>
    );
  }
  if (progress === undefined) return null;
  return (
    <div class="card stack heist-card" role="status">
      <h2>{nameOf(wanted)}</h2>
      <p>{wanted.file || progress > 0 ? stageAt(progress) : 'Loading'}…</p>
      <progress aria-label="Building the level" value={progress} />
      {wanted.file && <Button onClick={cancel}>Cancel</Button>}
    </div>
  );
}

function PauseButton({ play }: { play: Play }): JSX.Element {
  const isPaused = useValue(play.isPaused);
  return (
    <Button
      icon={isPaused ? PlayIcon : Pause}
      label={isPaused ? 'Resume' : 'Pause'}
      onClick={() => play.togglePause()}
    />
  );
}

export function YourLevelScreen(): JSX.Element {
  const importer = useMemo(() => new Importer(), []);
  const { shown, progress } = useValue(importer.state);
  const [options, setOptions] = useState<Options>({ ...DEFAULT_RULES, showsFloor: false });
  const [attempt, restart] = useReducer<number, void>((count) => count + 1, 0);
  const [stage, setStage] = useState<Stage>();
  const [play, setPlay] = useState<Play>();
  const isBuilding = progress !== undefined;

  useDroppedFile('Drop a level', (_, files) => importer.open(files));
  useLayoutEffect(() => {
    importer.openMuseum();
    return () => importer.cancel();
  }, []);
  useLayoutEffect(() => {
    if (!stage || !shown) return;
    // Only in the museum is the start known to be safe. In a small map a guard may stand beside it.
    const made = new Play(stage, shown.level, options, restart, shown.file !== undefined);
    setPlay(made);
    return () => made.dispose();
  }, [stage, shown, options.guards, options.thoroughness, attempt]);
  useLayoutEffect(() => {
    if (!play) return;
    play.heist.canBeCaught = options.canBeCaught;
    play.view.floorShape.visible = options.showsFloor;
    play.hold(isBuilding);
  }, [play, options, isBuilding]);

  const onStage = (made: Stage): undefined => {
    made.scene.background = new Color(NIGHT);
    made.look(FIRST_VIEW);
    Object.assign(made.orbit, { minDistance: 10, maxDistance: 200, maxPolarAngle: 1.15 });
    setStage(made);
  };
  const actions = (
    <>
      {play && <PauseButton play={play} />}
      <Button icon={RotateCcw} label="Restart" onClick={restart} />
      <MuteButton />
      <Button href={hrefOf('lab')} icon={FlaskConical} class="shrinks">
        <span>Senses lab</span>
      </Button>
    </>
  );
  const panel = (
    <>
      {play && <SquadSection play={play} />}
      <LevelSection importer={importer} />
      <OptionsSection options={options} change={(changes) => setOptions({ ...options, ...changes })} />
      <ControlsSection />
    </>
  );
  return (
    <Page title="Your level" class="your-level" actions={actions} sidebar={panel}>
      <StageView label="A level at night, with you and the guards in it" onStage={onStage}>
        {play && <Tags play={play} />}
        {play && !isBuilding && <Hud play={play} restart={restart} />}
        <BuildNews importer={importer} />
      </StageView>
    </Page>
  );
}

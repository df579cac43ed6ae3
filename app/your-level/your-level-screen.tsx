import { FlaskConical, Pause, Play as PlayIcon, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { Color } from 'three';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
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
import { LookBack } from './look-back.js';
import { ControlsSection, LegendSection, ModeChoice, type Options, OptionsSection, SquadSection } from './panel.js';
import { Play } from './play.js';
import { ProgramDialog } from './program/program-dialog.js';
import { addressOf, questionsOf } from './questions.js';
import { DEFAULT_RULES, type Mode } from './sim/setup.js';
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

export function YourLevelScreen({ route }: ScreenProps): JSX.Element {
  const importer = useMemo(() => new Importer(), []);
  const { shown, progress } = useValue(importer.state);
  const [chosen, setChosen] = useState<Options & { fileName?: string }>({ ...DEFAULT_RULES, showsFloor: false });
  const fileName = shown?.file?.name;
  const mode: Mode = route.query.get('game') === 'firefight' ? 'firefight' : 'heist';
  // Another level begins with its own number of guards.
  const options = { ...chosen, mode, guards: chosen.fileName === fileName ? chosen.guards : undefined };
  const [showsProgram, setShowsProgram] = useState(false);
  const [attempt, restart] = useReducer<number, void>((count) => count + 1, 0);
  const [stage, setStage] = useState<Stage>();
  const [play, setPlay] = useState<Play>();
  const isBuilding = progress !== undefined;
  const [asked] = route.path;
  const question = play && !isBuilding ? questionsOf(play.game).find((each) => each === asked) : undefined;
  const isCovered = showsProgram || question !== undefined;

  useDroppedFile('Drop a level', (_, files) => importer.open(files));
  useLayoutEffect(() => {
    importer.openMuseum();
    return () => importer.cancel();
  }, []);
  useLayoutEffect(() => {
    if (!stage || !shown) return;
    // Only a heist in the museum is known to begin safely. In a small map a guard may stand beside the start.
    const made = new Play(stage, shown.level, options, restart, shown.file !== undefined || mode !== 'heist');
    setPlay(made);
    return () => made.dispose();
  }, [stage, shown, mode, options.guards, options.biters, options.thoroughness, attempt]);
  useLayoutEffect(() => {
    if (!play) return;
    play.game.canLose = options.canLose;
    play.view.floorShape.visible = options.showsFloor;
    play.hold(isBuilding || isCovered);
    if (isCovered) play.isPaused.set(true);
  }, [play, chosen, isBuilding, isCovered]);
  useLayoutEffect(() => {
    // After a reload or a restart, there is nothing to look back at.
    if (asked && !question) navigate(addressOf(mode), { replace: true });
  }, [asked, question]);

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
      <ModeChoice mode={mode} />
      {play && <SquadSection play={play} />}
      <LevelSection importer={importer} showProgram={() => setShowsProgram(true)} />
      {shown && (
        <OptionsSection
          level={shown.level}
          options={options}
          change={(changes) => setChosen({ ...options, ...changes, fileName })}
        />
      )}
      <ControlsSection mode={mode} />
      <LegendSection mode={mode} />
    </>
  );
  return (
    <>
      {play && question && <LookBack game={play.game} question={question} />}
      <Page
        title="Your level"
        class={`your-level ${mode} ${question ? 'put-away' : ''}`}
        actions={actions}
        sidebar={panel}
      >
        <StageView label="A level at night, with you and the guards in it" onStage={onStage}>
          {play && <Tags play={play} />}
          {play && !isBuilding && <Hud play={play} restart={restart} />}
          <BuildNews importer={importer} />
        </StageView>
      </Page>
      {shown && showsProgram && (
        <ProgramDialog
          title={fileName?.replace(/\.\w+$/, '') ?? 'museum'}
          level={shown.level}
          rules={options}
          onClose={() => setShowsProgram(false)}
        />
      )}
    </>
  );
}

import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import { Button } from '../ui/button.js';
import { Page, type PageProps } from '../ui/page.js';
import { Inspector } from './inspector.js';
import type { Playback } from './playback.js';
import { RecordingView } from './recording-view.js';
import { Timeline } from './timeline.js';
import './recording.css';

function Picture({ playback }: { playback: Playback }): JSX.Element {
  const [stage, setStage] = useState<Stage>();
  const [view, setView] = useState<RecordingView>();
  useLayoutEffect(() => {
    if (!stage) return;
    const made = new RecordingView(stage, playback);
    const pick = (event: MouseEvent): void => {
      const id = made.agentAt(event);
      if (id !== undefined) playback.choose(id);
    };
    stage.element.addEventListener('click', pick);
    setView(made);
    return () => {
      stage.element.removeEventListener('click', pick);
      made.dispose();
    };
  }, [stage, playback]);
  return (
    <div class="recording-picture">
      <StageView label="The recorded world. Drag to move, Shift+drag to turn." onStage={(made) => void setStage(made)}>
        <Button
          icon={Crosshair}
          class="recording-centre"
          label="Look at the chosen agent"
          onClick={() => view?.centre()}
        />
      </StageView>
    </div>
  );
}

/** A whole screen that shows a recording. */
export function Viewer({
  playback,
  ...page
}: Pick<PageProps, 'title' | 'actions'> & { playback: Playback }): JSX.Element {
  return (
    <Page {...page} class="recording" sidebar={<Inspector playback={playback} />}>
      <div class="recording-player">
        <Picture playback={playback} />
        <Timeline playback={playback} />
      </div>
    </Page>
  );
}

import { CircleAlert, CircleOff, Gem } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hrefOf, type ScreenProps } from '../shell/route.js';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Toggle } from '../ui/fields.js';
import { prefersReducedMotion } from '../ui/motion.js';
import { Page } from '../ui/page.js';
import { listenToDrags } from './drag.js';
import { Lab } from './lab.js';
import { Panel } from './panel.js';
import type { Scene, Setup } from './scene.js';
import { SCENES } from './scenes/index.js';
import { Tags } from './tags.js';
import { LabView } from './view/lab-view.js';
import './lab.css';

/** Each scene as the user left it, until the page is closed. */
const arrangements = new Map<Scene, Setup>();

function SceneLinks({ current }: { current: Scene }): JSX.Element {
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    nav.current?.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [current]);
  return (
    <nav class="lab-scenes" aria-label="Scenes" ref={nav}>
      {SCENES.map(({ id, title }) => (
        <a
          key={id}
          class="button quiet"
          href={hrefOf(`lab/${id}`)}
          aria-current={id === current.id ? 'page' : undefined}
        >
          {title}
        </a>
      ))}
      <a class="button quiet" href={hrefOf('recording')}>
        Recording
      </a>
    </nav>
  );
}

function Verdict({ lab }: { lab: Lab }): JSX.Element {
  const { report, isPlaying } = useValue(lab.state);
  const Icon = report.detected ? CircleAlert : CircleOff;
  return (
    <div class={`lab-verdict ${report.detected ? 'detected' : ''}`} role="status" aria-busy={isPlaying}>
      <Icon size={30} strokeWidth={2.5} aria-hidden />
      <p>
        <strong>{report.detected ? 'Detected' : 'Not detected'}</strong> <span>{report.why}</span>
      </p>
      {report.stepCost !== undefined && (
        <p class="lab-cost">
          <strong>{report.stepCost === 'unknown' ? '…' : report.stepCost.toFixed(1)} ms</strong> <span>a step</span>
        </p>
      )}
    </div>
  );
}

export function LabScreen({ route }: ScreenProps): JSX.Element {
  const scene = SCENES.find(({ id }) => id === route.path[0]) ?? SCENES[0];
  const lab = useMemo(() => new Lab(scene, arrangements.get(scene)), [scene]);
  useLayoutEffect(() => lab.state.watch(() => arrangements.set(scene, lab.state.get().setup)), [lab]);
  const [stage, setStage] = useState<Stage>();
  const [view, setView] = useState<LabView>();
  const [usesHelper, setUsesHelper] = useState(false);
  useLayoutEffect(() => {
    if (!stage) return;
    const made = new LabView(stage, lab);
    const listening = new AbortController();
    listenToDrags(made, listening.signal);
    setView(made);
    stage.element.closest('.page')?.querySelector('aside')?.scrollTo(0, 0);
    lab.setPlaying(!prefersReducedMotion());
    return () => {
      listening.abort();
      made.dispose();
    };
  }, [stage, lab]);
  useLayoutEffect(() => {
    if (view) view.usesHelper = usesHelper;
    stage?.invalidate();
  }, [view, usesHelper]);

  const panel = (
    <Panel key={scene.id} lab={lab}>
      <Toggle label="Draw with the library’s SensesHelper" value={usesHelper} onChange={setUsesHelper} />
    </Panel>
  );
  const actions = (
    <>
      <SceneLinks current={scene} />
      <Button href={hrefOf('your-level')} icon={Gem} class="shrinks">
        <span>Your level</span>
      </Button>
    </>
  );
  return (
    <Page title="Senses lab" class="lab" actions={actions} sidebar={panel}>
      <Verdict lab={lab} />
      <div class="lab-field">
        <StageView label={`${scene.title}: ${scene.about}`} onStage={(made) => void setStage(made)}>
          {view?.lab === lab && <Tags view={view} />}
        </StageView>
      </div>
    </Page>
  );
}

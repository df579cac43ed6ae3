import { Brain, FolderOpen, Footprints, Hand, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Creature, designOf, isPlayable, readCreatures } from '../../src/creatures/internal.js';
import { unpackLink } from '../../src/framsbots/internal.js';
import { blame, quote } from '../../src/input/internal.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { behaviourOf } from '../store/kept-creatures.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { type TextFile, useFileDrop } from '../ui/files.js';
import { Page } from '../ui/page.js';
import { toast, toastError } from '../ui/toasts.js';
import { listenToUndoKeys } from '../ui/undo-keys.js';
import { BrainPanel } from './brain/brain-panel.js';
import { draft } from './draft.js';
import { BodySection } from './editor/body-section.js';
import { examine, UNNAMED } from './examine.js';
import { OpenDialog, type OpenedFile } from './library/open-dialog.js';
import { SaveDialog } from './library/save-dialog.js';
import { LivePen } from './pen/live-pen.js';
import { PenView } from './pen/pen-view.js';
import { PlaySection } from './play-section.js';
import { RaceView } from './race/race-view.js';
import { ShapeStrip } from './shaping/shape-strip.js';
import { ShapeView } from './shaping/shape-view.js';
import { Shaper } from './shaping/shaper.js';
import { SteeringSection } from './steering-section.js';
import { Gym, isRunning } from './training/gym.js';
import { TrainingSection } from './training/training-section.js';
import { TrialSection } from './training/trial-section.js';
import './workshop.css';

type View = 'shape' | 'watch';

/** A body with no brain would only lie there. */
const viewFor = (creature: Creature): View => (examine(creature).species?.model.neurons.length ? 'watch' : 'shape');

function ViewSwitch({ view, onChange }: { view: View; onChange(view: View): void }): JSX.Element {
  return (
    <fieldset class="view-switch" aria-label="View">
      <Button icon={Hand} class="shrinks" pressed={view === 'shape'} onClick={() => onChange('shape')}>
        <span>Shape</span>
      </Button>
      <Button icon={Footprints} class="shrinks" pressed={view === 'watch'} onClick={() => onChange('watch')}>
        <span>Watch</span>
      </Button>
    </fieldset>
  );
}

export function WorkshopScreen({ route }: ScreenProps): JSX.Element {
  const [pen] = useState(() => new LivePen());
  const [gym] = useState(() => new Gym());
  const [shaper] = useState(() => new Shaper());
  const [chosenView, setView] = useState(() => viewFor(draft.creature));
  const [dialog, setDialog] = useState<'open' | 'save'>();
  const [file, setFile] = useState<OpenedFile & { serial: number }>();
  const [isBrainLarge, setBrainLarge] = useState(false);
  const written = useValue(draft.history).present.creature;
  const locked = isRunning(useValue(gym.training));
  const view = locked ? 'race' : chosenView;
  const examined = useMemo(() => examine(written), [behaviourOf(written)]);
  const { species } = examined;
  const creature = species && { ...species.creature, name: written.name.trim() || UNNAMED };
  const design = useMemo(() => species && designOf(species.model, species.creature.bend), [species]);

  const trial = useValue(gym.trial);
  const hasPassed = creature && trial?.of === behaviourOf(creature) && trial.result && isPlayable(trial.result);
  const needsRetraining = !locked && !hasPassed && species !== undefined && draft.hasOutgrownBrain(species.model);
  const retrain = (): void => void (creature && gym.train(creature, { effort: undefined, keepMuscles: false }));

  const open = (opened: Creature, options?: { isOnlyCopy: boolean }): void => {
    gym.halt();
    draft.open(opened, options);
    pen.watched.set(undefined);
    shaper.chosen.set(undefined);
    setView(viewFor(opened));
    setDialog(undefined);
  };

  const readFile = ({ name, text }: TextFile): void => {
    const contents = blame(quote(name), () => readCreatures(text));
    const [{ creature: first }, second] = contents.entries;
    if (first && !second && contents.warnings.length === 0 && examine(first).species) {
      open({ ...first, name: first.name || name.replace(/\.[^.]*$/, '') });
      toast(`Opened ${quote(name)}`, 'success');
      return;
    }
    setFile({ ...contents, name, serial: (file?.serial ?? 0) + 1 });
    setDialog('open');
  };
  useFileDrop('Drop a .gen or creature file', readFile);

  const packed = route.query.get('creature');
  useEffect(() => {
    if (packed === null) return;
    // Or a reload would open it again, over the work done since.
    navigate(hrefOf('workshop'), { replace: true });
    unpackLink(`creature=${packed}`).then(
      (shared) => shared?.creature && open(shared.creature, { isOnlyCopy: true }),
      toastError,
    );
  }, [packed]);

  useLayoutEffect(() => {
    if (view !== 'watch') pen.rest();
    else if (species) pen.show(species, pen.species.get()?.creature.genotype === written.genotype);
    else if (!pen.frame.get()) pen.restart();
  }, [species, view]);

  useLayoutEffect(() => design && shaper.design.set(design), [design]);

  useLayoutEffect(() => {
    if (!locked) return listenToUndoKeys(draft);
    // What it has learned is the thing to see afterwards.
    setView('watch');
  }, [locked]);

  useLayoutEffect(
    () => () => {
      if (isRunning(gym.training.get())) toast('Training stopped. The best so far is in the workshop.');
      gym.halt();
      pen.dispose();
    },
    [],
  );

  const actions = (
    <>
      <Button
        icon={Brain}
        label="Enlarge the brain"
        pressed={isBrainLarge}
        disabled={view !== 'watch'}
        onClick={() => setBrainLarge(!isBrainLarge)}
      />
      <Button icon={FolderOpen} class="shrinks" onClick={() => setDialog('open')}>
        <span>Open</span>
      </Button>
      <Button icon={Save} class="shrinks" disabled={!creature} onClick={() => setDialog('save')}>
        <span>Save</span>
      </Button>
    </>
  );
  const sidebar = (
    <>
      <BodySection creature={written} examined={examined} locked={locked} />
      <TrainingSection gym={gym} creature={creature} />
      <PlaySection creature={creature} locked={locked} onRetrain={needsRetraining ? retrain : undefined} />
      <TrialSection gym={gym} creature={creature} />
      {species && <SteeringSection species={species} locked={locked} />}
    </>
  );
  const classes = `workshop shows-${view} ${isBrainLarge && view === 'watch' ? 'large-brain' : ''}`;
  const close = (): void => setDialog(undefined);
  return (
    <Page title="Workshop" class={classes} actions={actions} sidebar={sidebar}>
      {!locked && <ViewSwitch view={chosenView} onChange={setView} />}
      {view === 'shape' && <ShapeView shaper={shaper} isStale={!species} />}
      {view === 'shape' && <ShapeStrip design={design} onOpen={open} />}
      {view === 'watch' && <PenView pen={pen} isStale={!species} />}
      {view === 'watch' && <BrainPanel pen={pen} locked={!species} />}
      {view === 'race' && <RaceView gym={gym} />}
      {dialog === 'open' && (
        <OpenDialog key={file?.serial} file={file} onFile={readFile} onOpen={open} onClose={close} />
      )}
      {dialog === 'save' && creature && <SaveDialog creature={creature} onClose={close} />}
    </Page>
  );
}

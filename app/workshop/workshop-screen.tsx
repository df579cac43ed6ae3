import { Brain, FolderOpen, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { readCreatures } from '../../src/creatures/creature-list.js';
import type { Creature } from '../../src/creatures/species.js';
import { unpackLink } from '../../src/framsbots/links.js';
import { blame } from '../../src/input/blame.js';
import { quote } from '../../src/input/text.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { type TextFile, useFileDrop } from '../ui/files.js';
import { Page } from '../ui/page.js';
import { toast, toastError } from '../ui/toasts.js';
import { BrainPanel } from './brain/brain-panel.js';
import { draft, openDraft } from './draft.js';
import { BodySection } from './editor/body-section.js';
import { behaviourOf, examine } from './examine.js';
import { OpenDialog, type OpenedFile } from './library/open-dialog.js';
import { SaveDialog } from './library/save-dialog.js';
import { LivePen } from './pen/live-pen.js';
import { PenView } from './pen/pen-view.js';
import { PlaySection } from './play-section.js';
import { SteeringSection } from './steering-section.js';
import { Gym, isRunning } from './training/gym.js';
import { TrainingSection } from './training/training-section.js';
import { TrialSection } from './training/trial-section.js';
import './workshop.css';

const UNNAMED = 'Unnamed';

export function WorkshopScreen({ route }: ScreenProps): JSX.Element {
  const [pen] = useState(() => new LivePen());
  const [gym] = useState(() => new Gym());
  const [dialog, setDialog] = useState<'open' | 'save'>();
  const [file, setFile] = useState<OpenedFile & { serial: number }>();
  const [isBrainLarge, setBrainLarge] = useState(false);
  const written = useValue(draft).creature;
  const training = useValue(gym.training);
  const locked = isRunning(training);
  const examined = useMemo(() => examine(written), [behaviourOf(written)]);
  const { species } = examined;
  const creature = species && { ...species.creature, name: written.name.trim() || UNNAMED };

  const open = (opened: Creature, options?: { changed: boolean }): void => {
    gym.halt();
    openDraft(opened, options);
    pen.watched.set(undefined);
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
      (shared) => shared?.creature && open(shared.creature, { changed: true }),
      toastError,
    );
  }, [packed]);

  useLayoutEffect(() => {
    if (!species) return;
    const isTrained = training?.best.genotype === written.genotype;
    pen.show(species, isTrained || pen.species.get()?.creature.genotype === written.genotype);
  }, [species]);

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
      <PlaySection creature={creature} locked={locked} />
      <TrialSection gym={gym} creature={creature} />
      {species && <SteeringSection species={species} locked={locked} />}
    </>
  );
  const close = (): void => setDialog(undefined);
  return (
    <Page title="Workshop" class={`workshop ${isBrainLarge ? 'large-brain' : ''}`} actions={actions} sidebar={sidebar}>
      <PenView pen={pen} isStale={!species} />
      <BrainPanel pen={pen} locked={locked || !species} />
      {dialog === 'open' && (
        <OpenDialog key={file?.serial} file={file} onFile={readFile} onOpen={open} onClose={close} />
      )}
      {dialog === 'save' && creature && <SaveDialog creature={creature} onClose={close} />}
    </Page>
  );
}

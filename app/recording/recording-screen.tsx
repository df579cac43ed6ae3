import { FolderOpen } from 'lucide-preact';
import { loadRecording } from 'packhunt/recorder';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { quote } from '../../src/input/internal.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { pickFile, useDroppedFile } from '../ui/files.js';
import { Page } from '../ui/page.js';
import { toast } from '../ui/toasts.js';
import { Playback } from './playback.js';
import { recordSample } from './sample.js';
import { Viewer } from './viewer.js';

const MOST_MEGABYTES = 500;

const HOW_TO = `import { Recorder } from '@packhunt/core/recorder';

const recorder = new Recorder(world, { seconds: 30 });
// When a guard does something odd:
const bytes = recorder.read().save();`;

async function playbackOf(file: File): Promise<Playback> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than the limit of ${MOST_MEGABYTES} MB`);
  return new Playback(loadRecording(await file.arrayBuffer()).in3D());
}

export function RecordingScreen({ route }: ScreenProps): JSX.Element {
  const [opened, setOpened] = useState<Playback>();
  const isSample = route.path[0] === 'sample';
  const sample = useMemo(() => (isSample ? new Playback(recordSample()) : undefined), [isSample]);
  const playback = sample ?? opened;
  async function take(file: File): Promise<void> {
    try {
      setOpened(await playbackOf(file));
      if (isSample) navigate(hrefOf('recording'));
    } catch (error) {
      toast(`${quote(file.name)}: ${(error as Error).message}`, 'error');
    }
  }
  useDroppedFile('Drop a recording to open it', take);
  const open = (): void => pickFile('.recording', take);

  const actions = (
    <>
      <Button kind="quiet" href={hrefOf('lab')}>
        Senses lab
      </Button>
      {playback && <Button icon={FolderOpen} label="Open a recording" onClick={open} />}
    </>
  );
  if (playback) return <Viewer title="Recording" actions={actions} playback={playback} />;
  return (
    <Page title="Recording" class="recording" actions={actions}>
      <div class="card stack recording-welcome">
        <h2>Why did that guard do that?</h2>
        <p>Record your own game, and drop the file here. Then go to any moment, and see what each guard knew.</p>
        <pre>{HOW_TO}</pre>
        <div class="row">
          <Button kind="primary" icon={FolderOpen} onClick={open}>
            Open a recording
          </Button>
          <Button href={hrefOf('recording/sample')}>Try a sample</Button>
        </div>
        <p class="muted">The file stays on your computer.</p>
      </div>
    </Page>
  );
}

import { ArrowLeft, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Playback } from '../recording/playback.js';
import { Viewer } from '../recording/viewer.js';
import { Button } from '../ui/button.js';
import { saveFile } from '../ui/files.js';
import { QUESTIONS, type Question } from './questions.js';
import type { AnyGame } from './sim/modes.js';

/** A game's last half minute, opened at the moment that answers a question. */
export function LookBack({ game, question }: { game: AnyGame; question: Question }): JSX.Element {
  const { text, bookmarkIn } = QUESTIONS[question];
  const playback = useMemo(() => new Playback(game.recorder.read(), bookmarkIn(game)), [game, question]);
  const actions = (
    <>
      <Button
        icon={Download}
        label="Save the recording"
        onClick={() => saveFile('your level', '.recording', playback.recording.save() as Uint8Array<ArrayBuffer>)}
      />
      <Button kind="primary" icon={ArrowLeft} class="shrinks" onClick={() => history.back()}>
        <span>Back</span>
      </Button>
    </>
  );
  return <Viewer title={text} actions={actions} playback={playback} />;
}

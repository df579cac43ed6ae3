import { ArgumentError } from '../fields/checks.js';
import { Contents } from './contents.js';
import { blamingFile, readReel } from './file.js';
import { flatRecordingOf, type Recording2D } from './flat.js';
import { type Recording, ReelRecording } from './recording.js';
import type { Reel } from './reel.js';

/** In the units of the world that was recorded. `undefined` if the reel holds no step. */
export function recordingOf(reel: Reel): Recording | Recording2D | undefined {
  const contents = new Contents(reel);
  if (contents.passages.length === 0) return undefined;
  const recording = new ReelRecording(reel, contents);
  return reel.is2D ? flatRecordingOf(recording) : recording;
}

/** Opens what `recording.save()` gave. In TypeScript, name `Recording2D` for the file of a 2D world. */
export function loadRecording<Kind extends Recording | Recording2D = Recording>(
  file: Uint8Array | ArrayBuffer,
): NoInfer<Kind> {
  const reel = readReel(file);
  const recording = blamingFile(() => recordingOf(reel));
  if (!recording) throw new ArgumentError('recording', 'is damaged: it holds no step');
  // Asking for the first moment checks the snapshot.
  recording.atStep(0).world;
  return recording as Kind;
}

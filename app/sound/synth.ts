import { settings } from '../store/settings.js';

/** One sound: a wave that slides between two pitches, or noise through a filter that does. */
export interface Note {
  wave: OscillatorType | 'noise';
  /** Hz */
  from: number;
  to?: number;
  seconds: number;
  /** From 0 to 1. */
  volume: number;
  /** s */
  delay?: number;
}

export interface Placing {
  /** From -1, left, to 1, right. */
  pan?: number;
  volume?: number;
  /** Multiplies every pitch. */
  pitch?: number;
}

/** More at once would be a roar. */
const MOST_VOICES = 24;
const ATTACK = 0.006;

let output: { context: AudioContext; mixer: AudioNode; noise: AudioBuffer } | undefined;
let voices = 0;

/** Safari has a state of its own, `interrupted`, after a call, a locked screen or a switch to another app. */
function wake(context: AudioContext): void {
  // It may be refused, and is then asked again at the next sound or gesture.
  if (context.state !== 'running') context.resume().catch(() => {});
}

function openOutput(): NonNullable<typeof output> {
  const context = new AudioContext();
  const mixer = new DynamicsCompressorNode(context);
  mixer.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  // Safari lets sound start, or come back, only during a gesture, and most sounds are played between gestures.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, () => wake(context), { capture: true });
  return { context, mixer, noise };
}

/** Plays nothing while muted, or before the user has touched the page, as browsers require. */
export function playNotes(notes: readonly Note[], { pan = 0, volume = 1, pitch = 1 }: Placing = {}): void {
  if (settings.get().muted || navigator.userActivation?.hasBeenActive === false) return;
  output ??= openOutput();
  const { context, mixer, noise } = output;
  // Before the count of voices, since those that were queued in silence end only once it wakes.
  wake(context);
  if (voices > MOST_VOICES) return;
  for (const { wave, from, to = from, seconds, volume: peak, delay = 0 } of notes) {
    const start = context.currentTime + delay;
    const tone =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: wave });
    const source =
      tone instanceof OscillatorNode ? tone : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    if (source !== tone) source.connect(tone);
    tone.frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak * volume, start + ATTACK)
      .exponentialRampToValueAtTime(1e-4, start + seconds);
    const panner = new StereoPannerNode(context, { pan });
    tone.connect(envelope).connect(panner).connect(mixer);
    voices++;
    source.onended = () => {
      voices--;
      panner.disconnect();
    };
    source.start(start);
    source.stop(start + seconds);
  }
}

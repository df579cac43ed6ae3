import { type Note, type Placing, playNotes } from './synth.js';

/** Notes a `gap` of seconds apart, in semitones from the C above middle C. */
const tune = (semitones: number[], gap: number, seconds: number, wave: Note['wave'] = 'triangle'): Note[] =>
  semitones.map((step, at) => ({ wave, from: 523.25 * 2 ** (step / 12), seconds, volume: 0.35, delay: at * gap }));

const SOUNDS = {
  order: [{ wave: 'sine', from: 520, to: 820, seconds: 0.11, volume: 0.25 }],
  step: [{ wave: 'noise', from: 700, to: 300, seconds: 0.06, volume: 0.16 }],
  crash: [
    { wave: 'sine', from: 190, to: 55, seconds: 0.25, volume: 0.8 },
    { wave: 'noise', from: 1600, to: 300, seconds: 0.14, volume: 0.6 },
  ],
  bite: [
    { wave: 'sawtooth', from: 420, to: 130, seconds: 0.26, volume: 0.35 },
    { wave: 'noise', from: 2600, to: 900, seconds: 0.12, volume: 0.6 },
  ],
  freeze: [...tune([12, 19, 24], 0.045, 0.55, 'sine'), { wave: 'noise', from: 7000, seconds: 0.35, volume: 0.3 }],
  pop: [
    { wave: 'sine', from: 260, to: 1100, seconds: 0.14, volume: 0.6 },
    { wave: 'noise', from: 900, to: 3200, seconds: 0.25, volume: 0.4 },
  ],
  sigh: [{ wave: 'triangle', from: 330, to: 190, seconds: 0.6, volume: 0.2 }],
  hop: [{ wave: 'triangle', from: 200, to: 620, seconds: 0.25, volume: 0.35 }],
  sprout: tune([7, 14], 0.08, 0.3, 'sine'),
  munch: [{ wave: 'noise', from: 1800, to: 700, seconds: 0.12, volume: 0.6 }, ...tune([4, 7, 12], 0.07, 0.25)],
  teleport: [
    { wave: 'sine', from: 240, to: 1900, seconds: 0.4, volume: 0.3 },
    { wave: 'triangle', from: 1500, to: 400, seconds: 0.4, volume: 0.2, delay: 0.12 },
  ],
  wonder: [{ wave: 'triangle', from: 260, to: 440, seconds: 0.3, volume: 0.3 }],
  alarm: tune([6, 12], 0.07, 0.22, 'square').map((note) => ({ ...note, volume: 0.16 })),
  signal: tune([19, 19, 24], 0.07, 0.08, 'sine'),
  snuff: [{ wave: 'noise', from: 4200, to: 500, seconds: 0.4, volume: 0.45 }],
  whoosh: [{ wave: 'noise', from: 500, to: 2200, seconds: 0.35, volume: 0.5 }],
  clatter: [0, 0.13, 0.22, 0.28].map((delay) => ({
    wave: 'triangle',
    from: 1300,
    to: 700,
    seconds: 0.07,
    volume: 0.7 - 2 * delay,
    delay,
  })),
  life: tune([0, 4, 7, 12, 16, 19], 0.07, 0.3),
  won: [...tune([0, 4, 7, 12, 7, 12], 0.12, 0.45), ...tune([-12, -5, 16], 0.3, 1.2, 'sine')],
  lost: tune([-5, -6, -7, -12], 0.22, 0.6),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** The same sound twice within this time is heard as one, ms. */
const MERGING_MS = 60;
const lastPlayed = new Map<SoundName, number>();

export function playSound(name: SoundName, placing?: Placing): void {
  const now = performance.now();
  if (now - (lastPlayed.get(name) ?? -MERGING_MS) < MERGING_MS) return;
  lastPlayed.set(name, now);
  playNotes(SOUNDS[name], placing);
}

import type { Vector } from '@packhunt/core/math';
import type { SoundName } from '../../sound/sounds.js';
import { PALETTE } from '../../stage/palette.js';
import type { ScoredEvent } from '../session.js';
import type { Performer } from './cast.js';
import type { FollowCamera } from './follow-camera.js';
import type { Labels } from './labels.js';
import type { Marks } from './marks.js';
import type { Burst, Specks } from './specks.js';

/** The parts of a scene that an event can set off. */
export interface Effects {
  cast: Performer[];
  specks: Specks;
  marks: Marks;
  labels: Labels;
  camera: FollowCamera;
  /** From a place in the world, or from everywhere. */
  sound(name: SoundName, place?: Vector, pitch?: number): void;
}

const { sun, berry, teal, violet, ice, paper } = PALETTE;
const WHITE = 0xffffff;

export const BURSTS = {
  dust: { count: 1, colors: [0xf7efd2], size: 0.2, speed: 0.8, lift: 0.7, gravity: 0, seconds: 0.5 },
  sparks: { count: 10, colors: [sun, WHITE], size: 0.12, speed: 9, lift: 4, gravity: 12, seconds: 0.45, stretch: 2.5 },
  shards: { count: 20, colors: [ice, WHITE], size: 0.17, speed: 7, lift: 6, gravity: 14, seconds: 0.9, stretch: 2.2 },
  smoke: { count: 16, colors: [paper, 0xf1d9ff], size: 0.65, speed: 5, lift: 1.5, gravity: -1, seconds: 0.7 },
  crumbs: { count: 14, colors: [0xf5282d, paper], size: 0.16, speed: 5, lift: 5, gravity: 14, seconds: 0.7 },
  glitter: { count: 18, colors: [violet, WHITE], size: 0.14, speed: 4, lift: 5, gravity: -2, seconds: 0.8, stretch: 3 },
  confetti: {
    count: 110,
    colors: [sun, berry, teal, violet, WHITE],
    size: 0.24,
    speed: 13,
    lift: 15,
    gravity: 7,
    seconds: 2.4,
    stretch: 0.2,
  },
} satisfies Record<string, Burst>;

/** Shows and sounds what happened. */
export function react(event: ScoredEvent, { cast, specks, marks, labels, camera, sound }: Effects): void {
  const [player] = cast;
  const place = 'position' in event ? event.position : player.position;
  if (event.points > 0 && event.type !== 'won') labels.say(`+${event.points}`, place, 17 + event.points / 40);
  switch (event.type) {
    case 'hit':
      specks.emit(place, event.actor === 0 ? { ...BURSTS.sparks, colors: [berry, WHITE] } : BURSTS.sparks);
      marks.ripple(place, 2.5, sun);
      sound(event.actor === 0 ? 'bite' : 'crash', place, 0.85 + 0.3 * Math.random());
      if (event.actor === 0) camera.shake(0.45);
      break;
    case 'death': {
      const isGone = cast[event.actor].state === 'gone';
      specks.emit(place, isGone ? BURSTS.smoke : BURSTS.shards);
      marks.ripple(place, 5, isGone ? WHITE : ice);
      // A chain climbs the scale.
      sound(isGone ? 'pop' : 'freeze', place, 2 ** (event.points / 600));
      camera.shake(0.18);
      break;
    }
    case 'tiring':
      sound('sigh', place);
      break;
    case 'righted':
      specks.emit(place, { ...BURSTS.smoke, count: 8 });
      sound('hop', place);
      break;
    case 'teleport':
      for (const end of [event.from, place]) {
        specks.emit(end, BURSTS.glitter);
        marks.ripple(end, 4.5, violet);
      }
      cast[event.actor].snap();
      sound('teleport', event.actor === 0 ? undefined : place);
      break;
    case 'apple-appeared':
      marks.ripple(place, 4, WHITE);
      sound('sprout', place);
      break;
    case 'apple-eaten':
      specks.emit(place, BURSTS.crumbs);
      marks.ripple(place, 3, sun);
      sound('munch');
      break;
    case 'apple-rotted':
      specks.emit(place, { ...BURSTS.dust, count: 6 });
      break;
    case 'suspicious':
      sound('wonder', place);
      break;
    case 'spotted':
    case 'alerted':
      marks.ripple(place, 3.5, event.type === 'spotted' ? berry : teal);
      sound('alarm', place, event.type === 'spotted' ? 1 : 0.75);
      break;
    case 'signal':
      sound('signal', place);
      break;
    case 'gave-up':
      sound('sigh', place);
      break;
    case 'thrown':
      sound('whoosh');
      break;
    case 'noise':
      specks.emit(place, { ...BURSTS.dust, count: 8, speed: 3 });
      for (const share of [1, 0.6, 0.3]) marks.ripple(place, share * event.range, paper);
      sound('clatter', place);
      break;
    case 'lamp-out':
      specks.emit({ ...place, y: place.y + 1.5 }, { ...BURSTS.sparks, speed: 4 });
      sound('snuff', place);
      break;
    case 'lamp-lit':
      marks.ripple(place, 5, sun);
      sound('sprout', place, 0.75);
      break;
    case 'found-body':
      marks.ripple(place, 5, berry);
      labels.say('Found!', place, 20);
      break;
    case 'extra-life':
      labels.say('Extra life!', { ...place, y: place.y + 2 }, 26, '#5ff0b0');
      sound('life');
      break;
    case 'won':
      specks.emit(place, BURSTS.confetti);
      sound('won');
      break;
    case 'lost':
      sound('lost');
  }
}

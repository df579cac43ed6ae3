import type { RecordedEvent } from 'packhunt/recorder';

export const secondsOf = (time: number): string => `${time.toFixed(2)} s`;

/** The kinds of mark on a timeline, each with its row in a track and its colour in `recording.css`. */
export const KINDS = ['sight', 'sound', 'alert', 'mind'] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_NAMES: Record<Kind, string> = {
  sight: 'Sight',
  sound: 'Other senses',
  alert: 'Signals',
  mind: 'Targets, orders and notes',
};

interface Parts {
  other: string;
  ally: string;
  detail: string;
}

const inBrackets = (detail: string): string => detail && ` (${detail})`;

const EVENTS: Record<RecordedEvent['name'], [Kind, (parts: Parts) => string]> = {
  spotted: ['sight', ({ other }) => `Spotted ${other}`],
  lost: ['sight', ({ other }) => `Lost sight of ${other}`],
  suspicious: ['sight', ({ other }) => `Grew suspicious of ${other}`],
  calmed: ['sight', ({ other }) => `Calmed down about ${other}`],
  noticed: ['sight', ({ detail }) => `Noticed: ${detail}`],
  heard: ['sound', ({ other, detail }) => `Heard ${other || 'a sound'}${inBrackets(detail)}`],
  hit: ['sound', ({ other }) => `Was hit${other && ` by ${other}`}`],
  entered: ['sound', ({ other, detail }) => `Sensed ${other}${inBrackets(detail)}`],
  left: ['sound', ({ other, detail }) => `No longer sensed ${other}${inBrackets(detail)}`],
  signalSent: ['alert', ({ other, ally }) => `Signalled ${ally} about ${other}`],
  signalReceived: ['alert', ({ other, ally }) => `Had a signal about ${other}${ally && ` from ${ally}`}`],
  reported: ['alert', ({ detail }) => `Was the first of its team to know: ${detail}`],
  targetChanged: ['mind', ({ other }) => (other ? `Took ${other} as its target` : 'Dropped its target')],
  forgotten: ['mind', ({ other }) => `Forgot ${other}`],
  order: ['mind', ({ detail }) => `Order, ${detail}`],
  note: ['mind', ({ detail }) => detail],
};

// A later library may record events that this list does not have.
const entryOf = (name: RecordedEvent['name']): (typeof EVENTS)['note'] =>
  Object.hasOwn(EVENTS, name) ? EVENTS[name] : ['mind', () => name];

export const kindOf = ({ name }: RecordedEvent): Kind => entryOf(name)[0];

export function describe({ name, other, ally, detail = '' }: RecordedEvent, nameOf: (id: number) => string): string {
  return entryOf(name)[1]({ other: other ? nameOf(other) : '', ally: ally ? nameOf(ally) : '', detail });
}

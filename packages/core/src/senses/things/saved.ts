import {
  eachOf,
  listOf,
  object,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
  vector,
  whole,
} from '../../fields/checks.js';
import { FLIGHT_CHECKS, type Flight } from '../../knowledge/alerts/signal.js';
import type { SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import { bySubject, INFINITY, savedId, savedTime } from '../../world/snapshot/checks.js';
import { isInFlight, isOpen, type News } from './rumours.js';
import { checkState, orNull } from './settings.js';
import type { Belief, Report, StoredThing } from './stored-thing.js';

interface SavedThing {
  id: number;
  options: Record<string, unknown>;
  obstacle: number | undefined;
  beliefs: (Belief & { of: number })[];
  reports: (Report & { team: string })[];
  watchers: { of: number; since: number }[];
}

interface SavedThings {
  nextThingId: number;
  things: SavedThing[];
  thingErrands: { from: number; thing: number; time: number; told: readonly number[]; triedAt: number | undefined }[];
  thingSignals: (Flight & { from: number | undefined; to: number; thing: number; news: News })[];
}

const NEWS_CHECKS = { state: checkState, position: vector, time: savedTime, hops: whole };
const BELIEF_CHECKS = { ...NEWS_CHECKS, was: orNull(checkState), source: oneOf('sight', 'signal', 'order') };

const checkSavedThing = record<SavedThing>({
  id: savedId,
  options: object,
  obstacle: optional(savedId),
  beliefs: listOf(record({ of: whole, ...BELIEF_CHECKS })),
  reports: listOf(record({ team: text, state: checkState, time: savedTime })),
  watchers: listOf(record({ of: whole, since: savedTime })),
});

/** Its fields always come in one order, however it was made. */
const saveBelief = ({ state, position, time, hops, was, source }: Belief): Belief => ({
  state,
  position,
  time,
  hops,
  was,
  source,
});

function saveThing({ members }: State, { id, contents }: StoredThing): SavedThing {
  const { obstacle, data: _, ...options } = contents.settings;
  return {
    id,
    options,
    obstacle: obstacle && !obstacle.removed ? obstacle.id : undefined,
    beliefs: Array.from(contents.beliefs, ([of, belief]) => ({ of, ...saveBelief(belief) })).sort(bySubject),
    reports: Array.from(contents.reports, ([team, report]) => ({ team, ...report })),
    watchers: Array.from(contents.watchers, ([of, since]) => ({ of, since })).filter(({ of }) => members.get(of)),
  };
}

function loadThing(state: State, { id, options, obstacle, beliefs, reports, watchers }: SavedThing): void {
  const { things } = state.systems;
  if (id < things.listed.nextId) refuse('id', 'higher than the one before', id);
  const range = options.range === INFINITY ? Infinity : options.range;
  // Its obstacle is missing from a snapshot without scenery, and the user then links it again.
  const { contents } = things.create({ ...options, range, obstacle: obstacle && state.obstacles.get(obstacle) }, id);
  const idOf = (of: number): number => state.savedMember(of, 'of').id;
  contents.beliefs = new Map(eachOf(beliefs, 'beliefs', ({ of, ...belief }) => [idOf(of), belief]));
  contents.reports = new Map(reports.map(({ team, ...report }) => [team, report]));
  contents.watchers = new Map(eachOf(watchers, 'watchers', ({ of, since }) => [idOf(of), since]));
}

const thingWithId = ({ systems }: State, id: number, field = 'thing'): StoredThing =>
  systems.things.listed.get(id) ?? refuse(field, 'the id of a saved thing', id);

export const savedWorld: SavedFields<SavedThings> = {
  checks: {
    nextThingId: or(savedId, 1),
    things: or(listOf(checkSavedThing), []),
    thingErrands: or(
      listOf(record({ from: whole, thing: whole, time: savedTime, told: listOf(whole), triedAt: optional(savedTime) })),
      [],
    ),
    thingSignals: or(
      listOf(
        record({ from: optional(whole), to: whole, thing: whole, news: record<News>(NEWS_CHECKS), ...FLIGHT_CHECKS }),
      ),
      [],
    ),
  },
  save(state) {
    const { listed, rumours } = state.systems.things;
    return {
      nextThingId: listed.nextId,
      things: Array.from(listed, (thing) => saveThing(state, thing)),
      thingErrands: rumours.errands
        .filter(isOpen)
        .map((errand) => ({ ...errand, from: errand.from.id, thing: errand.thing.id })),
      thingSignals: rumours.flying.filter(isInFlight).map((rumour) => ({
        ...rumour,
        from: rumour.from?.removed ? undefined : rumour.from?.id,
        to: rumour.to.id,
        thing: rumour.thing.id,
      })),
    };
  },
  load(state, saved) {
    const { listed, rumours } = state.systems.things;
    eachOf(saved.things, 'snapshot.things', (thing) => loadThing(state, thing));
    listed.nextId = Math.max(listed.nextId, saved.nextThingId);
    rumours.errands = eachOf(saved.thingErrands, 'snapshot.thingErrands', (errand) => ({
      ...errand,
      from: state.savedMember(errand.from, 'from'),
      thing: thingWithId(state, errand.thing),
    }));
    rumours.flying = eachOf(saved.thingSignals, 'snapshot.thingSignals', (rumour) => ({
      ...rumour,
      from: rumour.from === undefined ? undefined : state.savedMember(rumour.from, 'from'),
      to: state.savedMember(rumour.to, 'to'),
      thing: thingWithId(state, rumour.thing),
    }));
  },
};

type SavedDiscovery = Belief & { thing: number; learntAt: number };

export const savedAgent: SavedFields<{ discovery: SavedDiscovery | undefined }, Member> = {
  checks: { discovery: optional(record<SavedDiscovery>({ thing: whole, learntAt: savedTime, ...BELIEF_CHECKS })) },
  save({ systems }, { id }) {
    const finding = systems.things.latest.get(id);
    if (!finding || finding.thing.removed) return { discovery: undefined };
    return { discovery: { thing: finding.thing.id, learntAt: finding.learntAt, ...saveBelief(finding.belief) } };
  },
  load(state, { discovery }, { id }) {
    if (!discovery) return;
    const { thing, learntAt, ...belief } = discovery;
    state.systems.things.latest.set(id, { thing: thingWithId(state, thing, 'discovery.thing'), belief, learntAt });
  },
};

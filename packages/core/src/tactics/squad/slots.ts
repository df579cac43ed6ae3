// A mind is a list of slots. Each has a behaviour's code, with one member's settings and state for it.

import {
  ArgumentError,
  amountOrInfinity,
  listOf,
  pathTo,
  record,
  reference,
  refined,
  refuse,
  refuseKey,
} from '../../fields/checks.js';
import { type Field, shared } from '../../fields/field.js';
import { type PlainData, plainData, storedData } from '../../fields/plain-data.js';
import { builtInBehaviours } from '../behaviours/index.js';
import { type AnyBehaviour, MOST_BEHAVIOURS } from './fields.js';
import { PACE } from './knowledge.js';

/** A behaviour, with what a save calls it. Ours have a prefix, since a game may replace one under the same name. */
export interface Code extends AnyBehaviour {
  readonly id: string;
}

export interface Slot {
  code: Code;
  settings: Readonly<PlainData>;
  state: PlainData;
}

const OURS = 'packhunt:';
/** All have one shape, which keeps the loop that asks them fast. */
const codeFor = (id: string, { name, state, settings, decide }: AnyBehaviour): Code => ({
  id,
  name,
  state,
  settings,
  decide,
});
const BUILT_IN = new Map<string, Code>(
  Object.values(builtInBehaviours).map((behaviour) => [behaviour.name, codeFor(OURS + behaviour.name, behaviour)]),
);

export const builtInId = (name: string): string => OURS + name;
const isOurs = ({ id }: Code): boolean => id.startsWith(OURS);

function codeOf(behaviour: AnyBehaviour): Code {
  const ours = BUILT_IN.get(behaviour.name);
  return ours?.decide === behaviour.decide ? ours : codeFor(behaviour.name, behaviour);
}

/** For loading. A save holds no code, so the game gives its own behaviours again. */
export function findCode(id: unknown, given: readonly AnyBehaviour[]): Code {
  const code = [...given.map(codeOf), ...BUILT_IN.values()].find((each) => each.id === id);
  if (code) return code;
  throw new ArgumentError('behaviours', `must include ${JSON.stringify(id)}, which a saved squad uses`);
}

/** Settings are checked against their defaults: the same keys, of the same types. */
export function tuned(
  { code, settings }: Pick<Slot, 'code' | 'settings'>,
  changes: PlainData,
  field: string,
): PlainData {
  const defaults: PlainData = code.settings ?? {};
  const result = { ...settings };
  for (const [key, value] of Object.entries(changes)) {
    const [path, model] = [pathTo(field, key), defaults[key]];
    if (!Object.hasOwn(defaults, key)) refuseKey(field, key, Object.keys(defaults));
    if (value === undefined) continue;
    if (model !== undefined && model !== null && (typeof value !== typeof model || Number.isNaN(value)))
      refuse(path, `of the type ${typeof model}`, value);
    if (isOurs(code) && typeof value === 'number') (/pace$/i.test(key) ? PACE : amountOrInfinity)(value, path);
    result[key] = value;
  }
  return result;
}

const SLOT = record<Slot>({
  code: reference('behaviour') as Field as Field<Code>,
  settings: shared(storedData("a behaviour's settings")),
  state: storedData("a behaviour's state"),
});

/** What a behaviour has gained since the save starts at its default. */
export const SLOTS = listOf(
  refined(SLOT, ({ code, settings, state }) => ({
    code,
    settings: { ...code.settings, ...settings },
    state: { ...plainData(code.state ?? {}, 'state'), ...state },
  })),
  MOST_BEHAVIOURS,
);

export const freshCopy = (slot: Slot): Slot => ({ ...slot, state: plainData(slot.code.state ?? {}, 'state') });

/** A name stands for the behaviour as `known` has it, settings and all, or else for the built-in one. */
export function slotFor(given: string | AnyBehaviour, known: readonly Slot[], field: string): Slot {
  if (typeof given !== 'string') {
    const code = codeOf(given);
    const settings = tuned({ code, settings: { ...code.settings } }, given.settings ?? {}, `${field}.settings`);
    if (given.name.startsWith(OURS)) refuse(`${field}.name`, `one that does not start with ${OURS}`, given.name);
    return freshCopy({ code, settings, state: {} });
  }
  const slot = known.find(({ code }) => code.name === given);
  if (slot) return freshCopy(slot);
  const code =
    BUILT_IN.get(given) ?? refuse(field, `a behaviour, or one of the names ${[...BUILT_IN.keys()].join(', ')}`, given);
  return freshCopy({ code, settings: { ...code.settings }, state: {} });
}

export function slotsFor(given: readonly (string | AnyBehaviour)[] | undefined, known: readonly Slot[]): Slot[] {
  const slots = (given ?? [...BUILT_IN.keys()]).map((each, i) => slotFor(each, known, `behaviours[${i}]`));
  for (const [i, { code }] of slots.entries())
    if (indexOfName(slots, code.name) < i)
      throw new ArgumentError(`behaviours[${i}]`, `has the name "${code.name}" again`);
  return slots;
}

export const indexOfName = (slots: readonly Slot[], name: string): number =>
  slots.findIndex(({ code }) => code.name === name);

/** A save names a behaviour and holds no code, so it could not tell two of one name apart. */
export function assertNoRival({ code }: Slot, minds: Iterable<readonly Slot[]>, field: string): void {
  if (isOurs(code)) return;
  for (const slots of minds) {
    if (slots.some((other) => other.code.id === code.id && other.code.decide !== code.decide))
      throw new ArgumentError(
        field,
        `has the name "${code.name}", as has other code in this squad: give it its own name, or share one \`decide\` and vary its settings`,
      );
  }
}

/** Before the behaviour named, or else in the place of its namesake, or else first. */
export function withSlot(slots: readonly Slot[], slot: Slot, before: string | undefined): Slot[] {
  const others = slots.filter(({ code }) => code.name !== slot.code.name);
  const named = before === undefined ? -1 : indexOfName(others, before);
  const at = named >= 0 ? named : Math.max(0, indexOfName(slots, slot.code.name));
  if (others.length >= MOST_BEHAVIOURS)
    throw new ArgumentError('behaviour', `is one too many: a mind holds at most ${MOST_BEHAVIOURS}`);
  return [...others.slice(0, at), freshCopy(slot), ...others.slice(at)];
}

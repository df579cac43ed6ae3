// An agent's settings, into metres and back.
import { listOf } from '../../fields/checks.js';
import { deepFreeze } from '../../state/intern.js';
import type { AgentChanges, AgentSettings } from '../../world/agent.js';
import type { Plane } from './plane.js';
import type { Flat } from './types.js';
import { type Convert, fields, only3D } from './units.js';

type Callback = (...values: unknown[]) => unknown;

export class SettingsConverter {
  readonly toCore: (changes: unknown, field: string) => AgentChanges;
  /** The user's function behind each that the core holds. */
  readonly #originals = new WeakMap<object, Callback>();
  /** A crowd shares one frozen copy in the core, and so it does here. */
  readonly #projected = new WeakMap<AgentSettings, Flat<AgentSettings>>();

  constructor(private readonly plane: Plane) {
    const { length, point, offset, perMetre } = plane;
    const ranged = { range: length };
    const cone = { ...ranged, verticalFov: only3D };
    const body = fields<object>({ radius: length, points: listOf(offset), height: only3D });
    const hint = fields({ position: point });
    const detected: Convert = (answer, field) =>
      typeof answer !== 'object' || !answer ? answer : ('strength' in answer ? hint : point)(answer, field);
    this.toCore = fields<AgentChanges>({
      up: only3D,
      // With no height, it is looked at in the plane alone, and never over or under a wall.
      body: (given, field) => ({ ...body(given, field), height: 0 }),
      sight: fields({
        ...cone,
        loseRange: length,
        darkRange: length,
        eye: offset,
        zones: listOf(fields(cone)),
        motionGain: (gain) => (typeof gain === 'number' && gain > 0 ? gain * perMetre : gain),
      }),
      hearing: fields(ranged),
      proximity: fields(ranged),
      sensors: listOf(
        fields({ ...ranged, detect: this.#callback((answer) => detected(answer, 'sensors.detect result')) }),
      ),
      targeting: fields({ score: this.#callback() }),
      communicator: fields({ ...ranged, signalSpeed: length, signalReach: length, filter: this.#callback() }),
    });
  }

  fromCore(settings: AgentSettings): Flat<AgentSettings> {
    const known = this.#projected.get(settings);
    if (known) return known;
    const { plane } = this;
    const { sight, body } = settings;
    const flat = plane.project<Flat<AgentSettings>>(settings);
    if (sight && flat.sight) {
      flat.sight.eye = sight.eye && plane.flattenOffset(sight.eye);
      flat.sight.motionGain = Number((sight.motionGain / plane.perMetre).toPrecision(15));
    }
    if (flat.body) flat.body.points = body?.points?.map(plane.flattenOffset);
    for (const part of [flat.targeting, flat.communicator ?? {}, ...flat.sensors] as Record<string, unknown>[]) {
      for (const key in part) part[key] = this.#originals.get(part[key] as object) ?? part[key];
    }
    this.#projected.set(settings, deepFreeze(flat));
    return flat;
  }

  /** Wraps each function once, so that agents which are given the same one still share their settings. */
  #callback(convertResult = (result: unknown): unknown => result): Convert {
    const wrappers = new WeakMap<object, Callback>();
    return (given) => {
      if (typeof given !== 'function') return given;
      const wrapper: Callback =
        wrappers.get(given) ?? ((...values) => convertResult(given(...this.plane.project<unknown[]>(values))));
      wrappers.set(given, wrapper);
      this.#originals.set(wrapper, given as Callback);
      return wrapper;
    };
  }
}

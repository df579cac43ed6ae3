import { eachOf, fraction, listOf, object, optional, or, record, refuse } from '../../fields/checks.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { savedId } from '../../world/snapshot/checks.js';
import { Lighting } from './lighting.js';

interface SavedLight {
  ambientLight: number;
  nextLampId: number;
  lamps: { id: number; options: object }[];
}

const savedWorld: SavedFields<SavedLight> = {
  checks: {
    ambientLight: or(fraction, 1),
    nextLampId: or(savedId, 1),
    lamps: or(listOf(record({ id: savedId, options: object })), []),
  },
  save: ({ systems: { light } }) => ({
    ambientLight: light.ambient,
    nextLampId: light.lamps.listed.nextId,
    lamps: Array.from(light.lamps.listed, ({ id, settings }) => ({ id, options: { ...settings, data: undefined } })),
  }),
  load({ systems: { light } }, saved) {
    const { listed } = light.lamps;
    light.ambient = saved.ambientLight;
    eachOf(saved.lamps, 'snapshot.lamps', ({ id, options }) => {
      if (id < listed.nextId) refuse('id', 'higher than the one before', id);
      light.lamps.create(options, id);
    });
    listed.nextId = Math.max(listed.nextId, saved.nextLampId);
  },
};

const savedAgent: SavedFields<{ light: number | undefined }, Member> = {
  checks: { light: optional(fraction) },
  save: (state, { slot }) => ({ light: state.systems.light.given(slot) }),
  load: (state, { light }, { slot }) => state.systems.light.give(slot, light),
};

export const LIGHT: Feature<Lighting> = { create: (state) => new Lighting(state), savedWorld, savedAgent };

import type { JSX } from 'preact';
import type { Species } from '../../src/creatures/internal.js';
import { Select, Slider } from '../ui/fields.js';
import { draft } from './draft.js';

/** Where the sliders end, unless the creature came with more. */
const USUAL_MOST = { smoothing: 100, distanceWeight: 0.2 };

export function SteeringSection({ species, locked }: { species: Species; locked: boolean }): JSX.Element {
  const { bend, smoothing, distanceWeight } = species.creature;
  const muscles = species.model.neurons.flatMap((neuron, index) =>
    neuron.class === '|' ? [{ value: index, label: `Neuron ${index}, on joint ${neuron.joint}` }] : [],
  );
  return (
    <details>
      <summary>Steering by hand</summary>
      <section class="section stack" aria-label="Steering">
        <p class="muted">
          The angle from its walk to its target takes over one bend muscle. Training finds that muscle, or you can
          choose.
        </p>
        <Select<number | undefined>
          label="Bend muscle"
          value={bend}
          options={[
            { value: undefined, label: muscles.length ? 'None: it is not steered' : 'It has none yet' },
            ...muscles,
          ]}
          disabled={locked || muscles.length === 0}
          onChange={(chosen) => draft.edit({ bend: chosen })}
        />
        <Slider
          label="Smoothing, for unsteady turns"
          min={0}
          max={Math.max(USUAL_MOST.smoothing, smoothing)}
          value={smoothing}
          disabled={locked}
          onChange={(value) => draft.edit({ smoothing: value }, { gesture: 'smoothing' })}
        />
        <Slider
          label="Distance weight, to soften far turns"
          min={0}
          max={Math.max(USUAL_MOST.distanceWeight, distanceWeight)}
          step={0.005}
          value={distanceWeight}
          disabled={locked}
          onChange={(value) => draft.edit({ distanceWeight: value }, { gesture: 'distance weight' })}
        />
      </section>
    </details>
  );
}

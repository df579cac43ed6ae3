import { Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Creature, silentClasses } from '../../../src/creatures/internal.js';
import { type Neuron, withBrain } from '../../../src/genetics/internal.js';
import { FILE_LIMITS, quote } from '../../../src/input/internal.js';
import { changeSettings, settings } from '../../store/settings.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { toast } from '../../ui/toasts.js';
import { draft } from '../draft.js';
import { describeModel, type Examined, type Unused } from '../examine.js';
import { shelve } from '../shelf.js';
import { CheatSheet } from './cheat-sheet.js';
import { GenotypeEditor } from './genotype-editor.js';

const MOST_NAMED = 8;

const listed = (items: string[]): string =>
  items.slice(0, MOST_NAMED).join(', ') + (items.length > MOST_NAMED ? ' and more' : '');

/** What is written in a valid genotype and does nothing. */
function notesOn(neurons: Neuron[], { skipped, parameters }: Unused = { skipped: [], parameters: [] }): string[] {
  const silent = silentClasses(neurons).map(quote);
  return [
    skipped.length > 0 &&
      'The struck-out text is never read. Nothing grows after a ")", or after a "," outside a group; move it into an arm.',
    silent.length > 0 && `Neurons of class ${listed(silent)} have no behaviour here, and output 0.`,
    parameters.length > 0 && `Ignored here: ${listed(parameters)}.`,
  ].filter((note) => note !== false);
}

function removeBrain(creature: Creature): void {
  draft.edit({ genotype: withBrain(creature.genotype, []), bend: undefined }, { by: 'typing' });
  shelve(creature, 'Before its brain was removed');
  toast('Only the body is left. The whole creature is under Open, in Earlier drafts.');
}

interface BodySectionProps {
  creature: Creature;
  examined: Examined;
  locked: boolean;
}

export function BodySection({ creature, examined: { species, unused, fault }, locked }: BodySectionProps): JSX.Element {
  const neurons = species?.model.neurons ?? [];
  const choice = useValue(settings).showsGenotype;
  // Shaping writes f0, which is nothing to read for someone who only drags limbs.
  const showsText = fault !== undefined || (choice ?? !/^\/[/*]0/.test(creature.genotype));
  const type = (genotype: string): void => {
    if (!choice) changeSettings({ showsGenotype: true });
    draft.edit({ genotype }, { by: 'typing', gesture: 'genotype' });
  };
  const toggle = (event: Event): void => {
    event.preventDefault();
    changeSettings({ showsGenotype: !showsText });
  };
  return (
    <Section title="Body">
      <TextField
        label="Name"
        name="name"
        value={creature.name}
        maxLength={FILE_LIMITS.nameCharacters}
        onChange={(name) => draft.edit({ name }, { gesture: 'name' })}
      />
      <details open={showsText}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
        <summary onClick={toggle}>Edit as text</summary>
        <div class="section stack">
          <GenotypeEditor
            genotype={creature.genotype}
            fault={fault}
            skipped={unused?.skipped}
            reading={species && describeModel(species.model)}
            locked={locked}
            onChange={type}
          />
          {notesOn(neurons, unused).map((note) => (
            <Message key={note}>{note}</Message>
          ))}
          <div class="tools">
            <CheatSheet />
            {neurons.length > 0 && (
              <Button kind="quiet" icon={Eraser} disabled={locked} onClick={() => removeBrain(creature)}>
                Remove brain
              </Button>
            )}
          </div>
        </div>
      </details>
    </Section>
  );
}

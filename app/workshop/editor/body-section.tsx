import { Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { silentClasses } from '../../../src/creatures/brain.js';
import type { Creature } from '../../../src/creatures/species.js';
import { withBrain } from '../../../src/genetics/with-brain.js';
import { FILE_LIMITS } from '../../../src/input/limits.js';
import { quote } from '../../../src/input/text.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { toast } from '../../ui/toasts.js';
import { editDraft, shelve } from '../draft.js';
import { describeModel, type Examined } from '../examine.js';
import { CheatSheet } from './cheat-sheet.js';
import { GenotypeEditor } from './genotype-editor.js';

const MOST_CLASSES_NAMED = 8;

function removeBrain(creature: Creature): void {
  shelve(creature, 'Before its brain was removed');
  editDraft({ genotype: withBrain(creature.genotype, []), bend: undefined });
  toast('Only the body is left. The whole creature is under Open, in Earlier drafts.');
}

interface BodySectionProps {
  creature: Creature;
  examined: Examined;
  locked: boolean;
}

export function BodySection({ creature, examined: { species, fault }, locked }: BodySectionProps): JSX.Element {
  const neurons = species?.model.neurons ?? [];
  const silent = silentClasses(neurons);
  const named = silent.slice(0, MOST_CLASSES_NAMED).map(quote).join(', ');
  return (
    <Section title="Body">
      <TextField
        label="Name"
        value={creature.name}
        maxLength={FILE_LIMITS.nameCharacters}
        onChange={(name) => editDraft({ name })}
      />
      <GenotypeEditor
        genotype={creature.genotype}
        fault={fault}
        reading={species && describeModel(species.model)}
        locked={locked}
        onChange={(genotype) => editDraft({ genotype })}
      />
      {silent.length > 0 && (
        <Message>
          {`Neurons of class ${named}${silent.length > MOST_CLASSES_NAMED ? ' and more' : ''} have no behaviour here, and output 0.`}
        </Message>
      )}
      <div class="tools">
        <CheatSheet />
        {neurons.length > 0 && (
          <Button kind="quiet" icon={Eraser} disabled={locked} onClick={() => removeBrain(creature)}>
            Remove brain
          </Button>
        )}
      </div>
    </Section>
  );
}

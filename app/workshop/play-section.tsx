import { Dumbbell, Gamepad2, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Creature } from '../../src/creatures/internal.js';
import { quote } from '../../src/input/internal.js';
import { hrefOf, navigate } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Message } from '../ui/notice.js';
import { toast } from '../ui/toasts.js';
import { draft } from './draft.js';
import { keepBeside } from './keeping.js';

interface PlaySectionProps {
  creature?: Creature;
  locked: boolean;
  /** Given while the brain does not fit the body. */
  onRetrain?(): void;
}

export function PlaySection({ creature, locked, onRetrain }: PlaySectionProps): JSX.Element {
  const canPlay = creature?.bend !== undefined;
  const play = (role: 'player' | 'enemy'): void => {
    if (!creature) return;
    const name = keepBeside(creature);
    if (name !== creature.name) {
      draft.edit({ name });
      toast(`Another creature is called ${quote(creature.name)}, so this one is kept as ${quote(name)}.`);
    }
    navigate(hrefOf('play', { [role]: name }));
  };
  return (
    <section class="row play-row" aria-label="Play">
      {onRetrain && (
        <Message
          action={
            <Button kind="primary" icon={Dumbbell} onClick={onRetrain}>
              Retrain
            </Button>
          }
        >
          Its brain no longer fits this body.
        </Message>
      )}
      <Button icon={Gamepad2} disabled={locked || !canPlay} onClick={() => play('player')}>
        Play as it
      </Button>
      <Button icon={Swords} disabled={locked || !canPlay} onClick={() => play('enemy')}>
        Play against it
      </Button>
      {!canPlay && !onRetrain && <p class="muted">Train it first, so that it can walk and be steered.</p>}
    </section>
  );
}

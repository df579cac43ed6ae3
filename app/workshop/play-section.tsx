import { Gamepad2, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Creature } from '../../src/creatures/internal.js';
import { quote } from '../../src/input/internal.js';
import { hrefOf, navigate } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { toast } from '../ui/toasts.js';
import { draft } from './draft.js';
import { keepBeside } from './keeping.js';

export function PlaySection({ creature, locked }: { creature?: Creature; locked: boolean }): JSX.Element {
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
      <Button icon={Gamepad2} disabled={locked || !canPlay} onClick={() => play('player')}>
        Play as it
      </Button>
      <Button icon={Swords} disabled={locked || !canPlay} onClick={() => play('enemy')}>
        Play against it
      </Button>
      {!canPlay && <p class="muted">To play it needs a bend muscle, which training finds.</p>}
    </section>
  );
}

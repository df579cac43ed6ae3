import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Level } from '../../src/framsbots/internal.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Explanation } from './explanation.js';
import { MARKS } from './marks.js';
import type { Teacher } from './teacher.js';

/** Every mark that a level can show. */
export function Legend({ level }: { level: Level }): JSX.Element {
  return (
    <ul class="legend" aria-label="Marks">
      {MARKS.filter((mark) => mark.appliesTo(level)).map((mark) => (
        <li key={mark.id}>
          <Explanation mark={mark} />
        </li>
      ))}
    </ul>
  );
}

/** The marks that are being explained now. The game goes on under them. */
export function LessonCards({ teacher }: { teacher: Teacher }): JSX.Element {
  return (
    <section class="lesson-cards" aria-label="New marks" aria-live="polite">
      {useValue(teacher.cards).map((mark) => (
        <div key={mark.id} class="hud-card hides-view" data-mark={mark.id}>
          <Explanation mark={mark} />
          <Button kind="quiet" icon={X} label="Got it" onClick={() => teacher.dismiss(mark)} />
        </div>
      ))}
    </section>
  );
}

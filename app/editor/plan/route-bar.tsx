import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.js';
import { type Routing, withoutChosen } from '../routes.js';

/** Takes the place of the brush's settings while routes are drawn. */
export function RouteBar({ routing, onChange }: { routing: Routing; onChange(routing: Routing): void }): JSX.Element {
  const { routes, chosen } = routing;
  const isNew = chosen === routes.length;
  return (
    <>
      <fieldset class="route-bar" aria-label="Routes">
        <select
          aria-label="Route"
          value={chosen}
          onChange={({ currentTarget }) => onChange({ routes, chosen: currentTarget.selectedIndex })}
        >
          {routes.map(({ length }, index) => (
            <option key={index} value={index}>
              Enemy {index + 1}: {length === 1 ? 'a sentry' : `${length} stops`}
            </option>
          ))}
          {isNew && <option value={chosen}>Enemy {chosen + 1}: no stops yet</option>}
        </select>
        <Button
          icon={Plus}
          label="New route"
          disabled={isNew}
          onClick={() => onChange({ routes, chosen: routes.length })}
        />
        <Button
          icon={Trash2}
          label="Delete this route"
          disabled={isNew}
          onClick={() => onChange(withoutChosen(routing))}
        />
      </fieldset>
      <p class="route-help muted">Pick a cell to add a stop, and again to remove it. Drag any stop to move it.</p>
    </>
  );
}

import { Moon, Sun } from 'lucide-preact';
import type { JSX } from 'preact';

const wordFor = (light: number): string => (light < 0.15 ? 'In the dark' : light < 0.6 ? 'Partly lit' : 'In the light');

/** How lit the player is, from 0 to 1, and how near an enemy must be to see it, m. */
export function LightGauge({ light, seenWithin }: { light: number; seenWithin: number }): JSX.Element {
  const Icon = light < 0.6 ? Moon : Sun;
  return (
    <div class="hud-card light-gauge hides-view">
      <Icon aria-hidden />
      <div>
        <strong>{wordFor(light)}</strong> <span>· seen within {seenWithin} m</span>
        <meter aria-label="Light on you" value={light} />
      </div>
    </div>
  );
}

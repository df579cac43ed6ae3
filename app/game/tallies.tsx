import { Bug, Heart, Star, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import { useValue } from '../store/value.js';
import { formatScore, formatTime } from '../ui/format.js';
import type { GameSession } from './session.js';
import './tallies.css';

/** Enemies left, lives, time and score. */
export function Tallies({ session, scoreBefore = 0 }: { session: GameSession; scoreBefore?: number }): JSX.Element {
  const { status, enemiesLeft, lives, tick, score } = useValue(session.state);
  const tallies = [
    { name: 'Enemies left', Icon: Bug, fill: '#ff6b93', value: enemiesLeft, role: 'status' },
    { name: 'Lives', Icon: Heart, fill: '#f5484d', value: lives, role: 'status' },
    { name: 'Time', Icon: Timer, fill: 'var(--sky)', value: formatTime(tick / TICKS_PER_SECOND), role: 'timer' },
    { name: 'Score', Icon: Star, fill: 'var(--sun)', value: formatScore(scoreBefore + score), role: 'group' },
  ] as const;
  return (
    <div class="tallies hides-view" style={{ visibility: status === 'loading' ? 'hidden' : undefined }}>
      {tallies.map(({ name, Icon, fill, value, role }) => (
        // biome-ignore lint/a11y/useAriaPropsSupportedByRole: each of the roles above takes a label
        <div key={name} role={role} aria-label={name} title={name}>
          <Icon size={21} strokeWidth={2.2} fill={fill} aria-hidden />
          {value}
        </div>
      ))}
    </div>
  );
}

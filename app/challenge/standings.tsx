import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useValue } from '../store/value.js';
import { formatScore, formatTime } from '../ui/format.js';
import { Message } from '../ui/notice.js';
import { messageOf } from '../ui/toasts.js';
import type { Rival } from './rival.js';
import { type GameResult, whoDidBetter } from './verdict.js';

const VERDICTS = { you: 'You did better!', friend: 'Your friend did better.', neither: 'A dead heat!' };
const CHECKING = 'Running your friend’s game…';

const describe = ({ isWon, seconds, score }: GameResult): string =>
  `${isWon ? 'won in' : 'lasted'} ${formatTime(seconds, 1)}, for ${formatScore(score)} points`;

/** What there is to beat, during play. */
export function Target({ rival }: { rival: Rival }): JSX.Element {
  const { result, error } = useValue(rival.state);
  const pending = error ? messageOf(error) : CHECKING;
  return (
    <div class="hud-card hides-view" role={error ? 'alert' : 'status'}>
      <Swords size={24} aria-hidden />
      <p>
        {result
          ? `Your friend ${describe(result)}. ${result.isWon ? 'Win with more points.' : 'Win, or score more.'}`
          : pending}
      </p>
    </div>
  );
}

/** Who did better, after a game. */
export function Verdict({ rival, yours }: { rival: Rival; yours: GameResult }): JSX.Element {
  const { result, error } = useValue(rival.state);
  if (error) return <Message tone="error">{messageOf(error)}</Message>;
  if (!result) return <Message>{CHECKING}</Message>;
  const better = whoDidBetter(yours, result);
  return (
    <div class={`verdict ${better}`} role="status">
      <h3>{VERDICTS[better]}</h3>
      <p>They {describe(result)}.</p>
    </div>
  );
}

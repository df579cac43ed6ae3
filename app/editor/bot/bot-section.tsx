import { Bot, Check, Ellipsis, Eye, Square, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Level } from '../../../src/framsbots/internal.js';
import { hrefOf } from '../../shell/route.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { formatTime } from '../../ui/format.js';
import { Message } from '../../ui/notice.js';
import { Section } from '../../ui/page.js';
import { playOf } from '../examine.js';
import { ATTEMPTS, type BotCheck, verdictOf } from './bot-check.js';
import type { Standing } from './protocol.js';

const ICONS = { playing: Bot, won: Check, lost: X, timeout: X };

function describe({ outcome, seconds, enemiesLeft }: Standing): string {
  const time = formatTime(seconds);
  if (outcome === 'won') return `Won in ${time}`;
  const words = outcome && { lost: 'Lost at ', timeout: 'Gave up at ' }[outcome];
  return `${words ?? ''}${time}, ${enemiesLeft} left`;
}

function Row({ index, standing }: { index: number; standing: Standing | undefined }): JSX.Element {
  const { player, seed } = ATTEMPTS[index];
  const name = player === 'bot' ? `Seed ${seed}` : 'Standing still';
  const Icon = standing ? ICONS[standing.outcome ?? 'playing'] : Ellipsis;
  return (
    <li class={standing?.outcome}>
      <Icon size={18} strokeWidth={3} aria-hidden />
      <span>{name}</span>
      <span class="muted">{standing && describe(standing)}</span>
      {standing?.replay && (
        <Button kind="quiet" icon={Eye} label={`Watch ${name.toLowerCase()}`} href={hrefOf(`editor/watch/${index}`)} />
      )}
    </li>
  );
}

/** `level` is absent while the draft cannot be played. */
export function BotSection({ check, level }: { check: BotCheck; level: Level | undefined }): JSX.Element {
  const findings = useValue(check.findings);
  const { standings = [], isRunning = false, failure } = findings ?? {};
  const verdict = verdictOf(standings);
  const isStale = findings && standings.length > 0 && (!level || playOf(level) !== playOf(findings.level));
  // All are listed from the start, so that the fields below stay where they are.
  const listed = isRunning ? ATTEMPTS : standings;
  const summary = isStale ? 'The level has changed since these games.' : (verdict?.text ?? (isRunning && 'Playing…'));
  const done = standings.reduce(
    (sum, { outcome, enemiesLeft }) => sum + (outcome ? 1 : 1 - enemiesLeft / (findings?.level.enemies ?? 1)),
    0,
  );
  return (
    <Section title="Can it be won?">
      <div class="bot-button">
        <Button
          icon={isRunning ? Square : Bot}
          disabled={!isRunning && !level}
          onClick={() => (isRunning ? check.stop() : level && check.start(level))}
        >
          {isRunning ? 'Stop' : 'Ask the bot'}
        </Button>
        {isRunning ? (
          <progress aria-label="Games played" value={done} max={ATTEMPTS.length} />
        ) : (
          <span class="muted">It plays five games, and stands still in one more.</span>
        )}
      </div>
      {failure && <Message tone="error">The bot stopped, and your level is safe. The cause: {failure}</Message>}
      {summary && <Message tone={verdict?.isGood && !isStale ? 'success' : 'info'}>{summary}</Message>}
      {listed.length > 0 && (
        <ol class="bot-games">
          {listed.map((_, index) => (
            <Row key={index} index={index} standing={standings[index]} />
          ))}
        </ol>
      )}
    </Section>
  );
}

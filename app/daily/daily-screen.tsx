import { CalendarDays, Check, Flame, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dailyGame } from '../../src/framsbots/internal.js';
import { LevelMap } from '../levels/level-map.js';
import { aimOf } from '../play/aim.js';
import { PlayView } from '../play/play-view.js';
import { hrefOf, type ScreenProps } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { messageOf } from '../ui/toasts.js';
import { dailyRecord, streakOn } from './daily-record.js';
import { DailyRun } from './daily-run.js';
import { addDays, formatDate, useToday } from './dates.js';
import { DayResult } from './day-result.js';
import './daily.css';

const DAYS_SHOWN = 7;

/** The last few days. Each leads to its level. */
function Week({ last }: { last: string }): JSX.Element {
  const { days } = useValue(dailyRecord);
  const dates = Array.from({ length: DAYS_SHOWN }, (_, index) => addDays(last, index + 1 - DAYS_SHOWN));
  return (
    <nav class="daily-week" aria-label="The last week">
      {dates.map((date) => (
        <a key={date} href={hrefOf(`daily/${date}`)} aria-current={date === last ? 'date' : undefined}>
          {formatDate(date, { weekday: 'short' })}
          <span class={days[date]?.best ? 'won' : ''}>
            {days[date]?.best ? (
              <Check size={20} strokeWidth={3.5} role="img" aria-label="Won" />
            ) : (
              formatDate(date, { day: 'numeric' })
            )}
          </span>
        </a>
      ))}
    </nav>
  );
}

function DailyMenu(): JSX.Element {
  const date = useToday();
  const { days } = useValue(dailyRecord);
  const { level } = useMemo(() => dailyGame(date), [date]);
  const streak = streakOn(date, days);
  return (
    <Page title="Daily level">
      <div class="daily">
        <LevelMap level={level} />
        <div class="stack">
          <div>
            <p class="muted">{formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
            <h2>{level.name}</h2>
          </div>
          <p>
            {aimOf(level)} There are {level.enemies} {level.mode === 'hunt' ? 'hunters' : 'enemies'}, and the same start
            for everyone. Try as often as you like. A new level comes at midnight, and the week grows harder.
          </p>
          <Button kind="primary" icon={Play} href={hrefOf(`daily/${date}`)}>
            {days[date] ? 'Play again' : 'Play'}
          </Button>
          <DayResult date={date} />
        </div>
        <div class="stack">
          <h3>
            <Flame size={22} fill="var(--sun)" aria-hidden />{' '}
            {streak > 0 ? `${streak}-day streak` : 'Win today to start a streak'}
          </h3>
          <Week last={date} />
        </div>
      </div>
    </Page>
  );
}

function DailyGame({ date }: { date: string }): JSX.Element {
  const opened = useMemo(() => {
    try {
      return { run: new DailyRun(date) };
    } catch (error) {
      return { error };
    }
  }, [date]);
  const leave = (
    <Button icon={CalendarDays} href={hrefOf('daily')}>
      Daily
    </Button>
  );
  const { run, error } = opened;
  if (!run) {
    return (
      <Notice title="This cannot be played" text={messageOf(error)}>
        {leave}
      </Notice>
    );
  }
  const summary = (): JSX.Element =>
    run.counts ? <DayResult date={date} /> : <p class="muted">This level’s day is over, so this was practice.</p>;
  return <PlayView run={run} leave={leave} summary={summary} />;
}

export function DailyScreen({
  route: {
    path: [date],
  },
}: ScreenProps): JSX.Element {
  return date === undefined ? <DailyMenu /> : <DailyGame key={date} date={date} />;
}

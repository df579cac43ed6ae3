import { ClipboardCopy } from 'lucide-preact';
import type { JSX } from 'preact';
import { hrefOf } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { addressOf, copyText } from '../ui/files.js';
import { dailyRecord, describeDay } from './daily-record.js';

/** How a date has gone so far, and a button that copies that as a line to paste. */
export function DayResult({ date }: { date: string }): JSX.Element | null {
  const result = describeDay(date, useValue(dailyRecord).days);
  if (!result) return null;
  const line = `Framsbots daily ${date} · ${result} · ${addressOf(hrefOf('daily'))}`;
  return (
    <div class="day-result">
      <p>{result}</p>
      <Button icon={ClipboardCopy} onClick={() => copyText('Result', line)}>
        Copy result
      </Button>
    </div>
  );
}

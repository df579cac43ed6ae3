import { useEffect, useState } from 'preact/hooks';

// A date is text such as `2027-01-31`, which also sorts in the order of time.

const DAY_MS = 86_400_000;
/** Timers stand still while a device sleeps, so the clock is polled, and no timer is set for midnight. */
const POLL_MS = 1000;

/** By the user's own clock and time zone. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** In UTC, where no day is shortened by summer time. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

/** The component renders again at midnight. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const polling = setInterval(() => setDate(today()), POLL_MS);
    return () => clearInterval(polling);
  }, []);
  return date;
}

import { useLayoutEffect, useState } from 'preact/hooks';

/** A sleeping device stops a timer that waits for midnight, so the date is looked at again and again. */
const LOOK_MS = 20_000;

/** The device's own date, as in `2026-12-25`. */
export function dayOf(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** How many days in a row are among `days`, up to today. Today may still come, so a row up to yesterday counts. */
export function daysInARow(days: readonly string[], today: string): number {
  const done = new Set(days);
  const date = new Date(`${today}T12:00`);
  let count = done.has(today) ? 1 : 0;
  for (;;) {
    date.setDate(date.getDate() - 1);
    if (!done.has(dayOf(date))) return count;
    count++;
  }
}

/** Today, also on a screen that was left open overnight. */
export function useToday(): string {
  const [today, setToday] = useState(dayOf);
  useLayoutEffect(() => {
    const look = () => setToday(dayOf());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return today;
}

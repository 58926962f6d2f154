import { useLayoutEffect, useState } from 'preact/hooks';
import { makeDate } from '../../notation/tags.ts';

/** A sleeping device stops a timer that waits for midnight, so the date is looked at again and again. */
const LOOK_MS = 20_000;

/** The device's own date, as in `2026-12-25`. */
export function dayOf(date = new Date()): string {
  return makeDate(date).replaceAll('.', '-');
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

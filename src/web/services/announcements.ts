import { signal } from '@preact/signals';

interface Announcement {
  readonly text: string;
  /** Differs every time, so that the same words twice are spoken twice. */
  readonly number: number;
}

/** What the page's one live region says. */
export const announcement = signal<Announcement | null>(null);

export function announce(text: string): void {
  announcement.value = { text, number: (announcement.peek()?.number ?? 0) + 1 };
}

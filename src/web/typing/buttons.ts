import { fold } from './reading.ts';

/** Of two with one name the earlier counts. */
const PLACES = ['.game > .status', '.game > .side', '.game > .summary', '.game > .header'];

export function nameOf(button: HTMLElement): string {
  return button.textContent?.trim() ?? '';
}

/** The screen's button with the typed name, or else all whose names begin with the typed words. */
export function buttonsCalled(typed: string): HTMLElement[] {
  const wanted = fold(typed);
  const buttons = PLACES.flatMap((place) => [
    ...document.querySelectorAll<HTMLElement>(`${place} button`),
  ]).filter((button) => !button.closest('li, .send'));
  const exact = buttons.find((button) => fold(nameOf(button)) === wanted);
  return exact ? [exact] : buttons.filter((button) => fold(nameOf(button)).startsWith(`${wanted} `));
}

// What the monkey sees of the page. The functions handed to `evaluate` run there, and can use nothing from here.
import type { Page } from '@playwright/test';
import type { Point } from '../../src/rules/vocabulary.ts';
import type { Language } from '../../src/web/i18n/languages.ts';
import type { StoredMatch } from '../../src/web/storage/stored-match.ts';

export interface Sight {
  /** `game` on the first screen, else the screen's name. */
  readonly screen: string;
  readonly language: Language;
  readonly hasDialog: boolean;
  /** Whether the field for typed turns is open. */
  readonly hasField: boolean;
  /** How many presses so far met a dialog, another screen, or a page that had scrolled since they were aimed. */
  readonly diverted: number;
  readonly isBlank: boolean;
  /** Whether the computer is to move. The coach's thinking holds nothing up, and is not meant. */
  readonly thinking: boolean;
  readonly points: readonly { name: Point; stone: string; drawn: string; mark?: string }[];
  readonly moves: readonly string[];
  /** How many of the moves the board shows. */
  readonly shown: number;
  /** What is stored of the game on this screen. */
  readonly stored?: StoredMatch;
}

interface Tally {
  diverted?: number;
  /** How far the page was scrolled when the board was last measured. */
  aimedAt?: number;
}

export type Spot = readonly [x: number, y: number];

export interface Control {
  readonly name: string;
  readonly spot: Spot;
  readonly kind: 'press' | 'text' | 'list' | 'page';
}

/** `null` while a page is on its way. */
export function look(page: Page): Promise<Sight | null> {
  return page.evaluate(() => {
    if (document.readyState !== 'complete') return null;
    const tally = window as Tally;
    if (tally.diverted === undefined) {
      tally.diverted = 0;
      for (const type of ['pointerdown', 'pointerup', 'keydown']) {
        addEventListener(
          type,
          () => {
            const slipped = type !== 'keydown' && scrollY !== tally.aimedAt;
            if (slipped || document.querySelector('dialog[open]') || !document.querySelector('.more-button'))
              tally.diverted = Number(tally.diverted) + 1;
          },
          true,
        );
      }
    }
    const saved = JSON.parse(localStorage.getItem('muehle') ?? '{}');
    const games: (StoredMatch | undefined)[] = [saved.game, ...(saved.displaced ?? [])];
    const onGame = document.querySelector('.more-button') !== null;
    const moves = [...document.querySelectorAll('#app .moves li button')];
    return {
      screen: onGame ? 'game' : (history.state?.screen ?? 'unknown'),
      language: document.documentElement.lang as Language,
      hasDialog: document.querySelector('dialog[open]') !== null,
      hasField: document.querySelector('#typed') !== null,
      diverted: tally.diverted,
      isBlank: document.querySelector('#app h1') === null,
      thinking: document.querySelector('.headline .thinking') !== null,
      points: [...document.querySelectorAll<HTMLElement>('#app [data-point]')].map((point) => ({
        name: point.dataset.point as Point,
        stone: point.dataset.stone ?? '',
        drawn: point.querySelector('.standing')?.className.match(/white|black/)?.[0] ?? 'none',
        mark: point.dataset.mark,
      })),
      moves: moves.map((move) => move.firstChild?.textContent ?? ''),
      shown: moves.findIndex((move) => move.hasAttribute('aria-current')) + 1,
      // A game in which only the computer has moved is resumed under a new id, which is not stored yet.
      stored: onGame
        ? (games.find((game) => game?.id === sessionStorage.getItem('muehle')) ?? saved.game)
        : history.state?.match,
    };
  });
}

/** The middles of these points, with the board scrolled into view. None if the board has gone. */
export function spotsOf(page: Page, points: readonly Point[]): Promise<Spot[]> {
  return page.evaluate((names) => {
    document.querySelector('#app .board')?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    (window as Tally).aimedAt = scrollY;
    return names.flatMap((name) => {
      const box = document.querySelector(`#app [data-point="${name}"]`)?.getBoundingClientRect();
      return box ? [[box.x + box.width / 2, box.y + box.height / 2] as const] : [];
    });
  }, points);
}

/**
 * One of the controls that a user could reach now, whatever they are, scrolled into view. `name` narrows the choice.
 * A list is drawn like a single control, so that a long game's moves do not crowd out the buttons.
 */
export function findControl(page: Page, dice: readonly number[], name = ''): Promise<Control | null> {
  return page.evaluate(
    ({ dice, name }) => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('#app');
      const selector = 'a[href], button, input, select, textarea, summary, [role=button], [role=slider]';
      const groups = new Map<Element, HTMLElement[]>();
      for (const control of scope?.querySelectorAll<HTMLElement>(selector) ?? []) {
        const leavesSite = control instanceof HTMLAnchorElement && control.origin !== location.origin;
        if (leavesSite || !control.checkVisibility() || !control.textContent?.includes(name)) continue;
        const group = control.closest('.board, nav, ol, ul:not(dialog *)') ?? control;
        groups.set(group, [...(groups.get(group) ?? []), control]);
      }
      const group = [...groups.values()][Math.floor(dice[0] * groups.size)];
      const control = group?.[Math.floor(dice[1] * group.length)];
      if (!control) return null;
      const typed = control.matches('textarea, input:not([type]), [type=text], [type=search]');
      const face = (!typed && control.closest('label')) || control;
      face.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const box = face.getBoundingClientRect();
      const kinds = { A: 'page', SELECT: 'list' } as const;
      return {
        name: (control.ariaLabel || face.textContent || control.tagName).trim().slice(0, 40),
        spot: [box.x + box.width / 2, box.y + box.height / 2] as const,
        kind: typed ? 'text' : (kinds[control.tagName as keyof typeof kinds] ?? 'press'),
      };
    },
    { dice, name },
  );
}

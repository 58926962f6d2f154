import { columnOf } from '../play/score.ts';
import { variantNote } from '../play/words.ts';
import type { Texts } from '../texts/texts.ts';
import type { Entry } from './entry.ts';
import { ARCHIVE_TEXTS } from './texts/index.ts';

/** The result, and against whom. */
export function titleOf({ language, results, sides, opponents }: Texts, { match }: Entry): string {
  const { opponent, side, game } = match;
  const winner = game.outcome?.winner;
  const result =
    opponent === 'human' && winner
      ? results.won(sides[winner])
      : game.outcome && ARCHIVE_TEXTS[language].results[columnOf(game.outcome, side)];
  return `${result} · ${opponents[opponent]}`;
}

export function detailOf(texts: Texts, { match: { game }, finished }: Entry): string {
  const { language, notices } = texts;
  return [
    finished.toLocaleString(language === 'en' ? 'en-GB' : language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
    notices.turns(game.turnCount),
    ...variantNote(texts, game),
  ].join(' · ');
}

import type { GradedTurn } from '../../coach/grade.ts';
import { makeTurn } from '../../notation/turn.ts';
import { opponentOf, type Side } from '../../rules/vocabulary.ts';
import type { Texts } from '../texts/texts.ts';
import { COACH_TEXTS } from './texts/index.ts';
import { outlookText, percentText } from './wording.ts';

/** One place on the graph: the turn, its dot and the curve's height. */
export function readingText(texts: Texts, { side, grade, played }: GradedTurn): string {
  const { grades, review } = COACH_TEXTS[texts.language];
  const height = percentText(texts.language, 50 + 50 * (side === 'white' ? played.chances : -played.chances));
  const turn = `${texts.sides[side]} ${makeTurn(played.turn)}: ${grades[grade]}.`;
  return `${turn} ${review.height(height)} ${outlookText(texts, side, played)}`;
}

/** The whole curve: who is ahead, stretch by stretch. */
export function courseText({ language, sides }: Texts, turns: readonly GradedTurn[]): string {
  const { review } = COACH_TEXTS[language];
  const leaders = turns.map(leaderAfter);
  const starts = leaders.flatMap((leader, index) =>
    index === 0 || leader !== leaders[index - 1] ? index : [],
  );
  return starts
    .map((start, index) => {
      const leader = leaders[start];
      const stretch = review.stretch(start + 1, starts[index + 1] ?? turns.length);
      return `${stretch}: ${leader ? review.ahead(sides[leader]) : review.level}.`;
    })
    .join(' ');
}

function leaderAfter({ side, played: { verdict } }: GradedTurn): Side | null {
  if (verdict === 'draw') return null;
  return verdict === 'win' ? side : opponentOf(side);
}

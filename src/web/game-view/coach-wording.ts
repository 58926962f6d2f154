import type { Estimate } from '../../coach/estimate.ts';
import { makeTurn } from '../../notation/turn.ts';
import { isSolved } from '../../rules/variants.ts';
import { opponentOf, type Position, type Rules, type Side, type Turn } from '../../rules/vocabulary.ts';
import { laterTexts } from '../i18n/texts.ts';

/** The result that a turn of `side` leads to, and whether that is proved. */
export function outlookText(side: Side, { verdict, provedIn }: Estimate): string {
  const { coach, game } = laterTexts();
  const winner = game.sides[verdict === 'win' ? side : opponentOf(side)];
  const result = verdict === 'draw' ? coach.outlook.draw : coach.outlook.wins(winner);
  return provedIn === null ? coach.outlook.estimated(result) : coach.outlook.proved(result, provedIn);
}

export function lineText(line: readonly Turn[]): string {
  return line.map(makeTurn).join(' ');
}

/** Says that the coach only estimates, in the variants that no network has learnt. */
export function caveatText(rules: Rules): string {
  return isSolved(rules) ? '' : laterTexts().coach.unlearnt;
}

/** For a board without the players' blocks. */
export function handsText({ hand }: Position): string {
  return laterTexts().coach.inHand(hand.white, hand.black);
}

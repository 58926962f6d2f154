import type { GradedTurn } from '../../coach/grade.ts';
import { makeTurn } from '../../notation/turn.ts';
import type { Game } from '../../rules/game.ts';
import { replayed } from '../play/match.ts';
import type { Texts } from '../texts/texts.ts';
import type { Pointers } from './annotate.tsx';
import { COACH_TEXTS } from './texts/index.ts';
import type { Step } from './turn-card.tsx';
import { isError, lineText, outlookText, TURNS_IN_STATUS, withPoints } from './wording.ts';

/** What the board shows of a graded turn, and what is said about it. */
export interface TurnView {
  readonly game: Game;
  readonly pointers: Pointers;
  readonly headline: string;
  readonly note: string;
  readonly speech: string;
}

/** `before` is the game just before the turn. */
export function viewOfTurn(texts: Texts, before: Game, turn: GradedTurn, { line, step }: Step): TurnView {
  const { grades, faults, merits, review, expected } = COACH_TEXTS[texts.language];
  const plan = turn[line];
  const steps = [plan.turn, ...plan.line].slice(0, step + 1);
  const outlook = outlookText(texts, turn.side, plan);
  const name = makeTurn(steps[step]);
  if (step > 0) {
    const headline = `${expected}: ${name}`;
    return { game: replayed(before, steps), pointers: {}, headline, note: outlook, speech: headline };
  }
  const fault = line === 'played' ? turn.fault : null;
  const merit = line === 'best' || turn.grade === 'best' ? turn.merit : null;
  const reason = fault ? faults[fault.kind] : merit && merits[merit.kind];
  const meant = (fault ?? merit)?.points ?? [];
  const headline =
    line === 'best'
      ? `${review.better}: ${name}`
      : `${texts.sides[turn.side]} ${name}: ${grades[turn.grade]}`;
  const warns = line === 'played' && isError(turn);
  const better = warns && `${review.better}: ${makeTurn(turn.best.turn)}.`;
  const sequel =
    (warns || line === 'best') && plan.line.length > 0
      ? `${expected}: ${lineText(plan.line.slice(0, TURNS_IN_STATUS))}.`
      : null;
  const answer = warns ? answerShown(turn) : undefined;
  // The arrow of the answer is said too, where the sequel does not begin with it.
  const why = reason ? [withPoints(reason, meant), answer && `${expected}: ${makeTurn(answer)}.`] : [sequel];
  return {
    game: line === 'best' ? before : replayed(before, steps),
    pointers: { meant, warns, arrow: line === 'best' ? plan.turn : answer },
    headline,
    note: reason ?? sequel ?? outlook,
    speech: [`${headline}.`, ...why, outlook, better].filter(Boolean).join(' '),
  };
}

/** The answer that punishes an error, unless the reason speaks of something else. */
function answerShown({ fault, played }: GradedTurn) {
  const isOmission =
    fault && ['misses-win', 'misses-mill', 'wrong-stone', 'early-flight'].includes(fault.kind);
  return isOmission ? undefined : played.line.at(0);
}

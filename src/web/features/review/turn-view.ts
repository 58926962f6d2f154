import type { GradedTurn } from '../../../coach/grade.ts';
import { makeTurn } from '../../../notation/turn.ts';
import type { Game } from '../../../rules/game.ts';
import { opponentOf } from '../../../rules/vocabulary.ts';
import type { Pointers } from '../../board/marks.ts';
import { lineText, outlookText } from '../../game-view/coach-wording.ts';
import { withPoints } from '../../game-view/wording.ts';
import { laterTexts } from '../../i18n/texts.ts';
import { isError } from '../../services/review.ts';
import { replayed } from '../../session/undo.ts';

/** A place in one of a turn's two lines. Step 0 is the turn itself, and step 1 the answer to it. */
export interface Step {
  readonly line: 'played' | 'best';
  readonly step: number;
}

export const TURN_PLAYED: Step = { line: 'played', step: 0 };
export const BETTER_TURN: Step = { line: 'best', step: 0 };

/** As many turns of an expected line as fit in the status. */
const TURNS_IN_STATUS = 2;

/** What the board shows of a graded turn, and what is said about it. */
export interface TurnView {
  readonly game: Game;
  readonly pointers: Pointers;
  readonly headline: string;
  readonly note: string;
  readonly speech: string;
}

/** `before` is the game just before the turn. */
export function viewOfTurn(before: Game, turn: GradedTurn, { line, step }: Step): TurnView {
  const { review, hint, game } = laterTexts();
  const plan = turn[line];
  const steps = [plan.turn, ...plan.line].slice(0, step + 1);
  const outlook = outlookText(turn.side, plan);
  const name = makeTurn(steps[steps.length - 1]);
  if (step > 0) {
    const headline = `${hint.expected}: ${name}`;
    return { game: replayed(before, steps), pointers: {}, headline, note: outlook, speech: headline };
  }
  const fault = line === 'played' ? turn.fault : null;
  const merit = line === 'best' || turn.grade === 'best' ? turn.merit : null;
  const reason = fault ? review.faults[fault.kind] : merit && hint.merits[merit.kind];
  const rings = (fault ?? merit)?.points ?? [];
  const headline =
    line === 'best'
      ? `${review.better}: ${name}`
      : `${game.sides[turn.side]} ${name}: ${review.grades[turn.grade]}`;
  const warns = line === 'played' && isError(turn);
  const better = warns && `${review.better}: ${makeTurn(turn.best.turn)}.`;
  // After an error the line begins with the opponent's answer, which must not be taken for the better turn.
  const lineName = warns ? review.answer(game.sides[opponentOf(turn.side)]) : hint.expected;
  const sequel =
    (warns || line === 'best') && plan.line.length > 0
      ? `${lineName}: ${lineText(plan.line.slice(0, TURNS_IN_STATUS))}.`
      : null;
  const answers = warns ? answerShown(turn) : [];
  // The arrow of the answer is said too, where the sequel does not begin with it.
  const why = reason
    ? [withPoints(reason, rings), answers.length > 0 && `${lineName}: ${lineText(answers)}.`]
    : [sequel];
  return {
    game: line === 'best' ? before : replayed(before, steps),
    pointers: { rings, warns, arrows: line === 'best' ? [plan.turn] : answers },
    headline,
    note: reason ?? sequel ?? outlook,
    speech: [`${headline}.`, ...why, outlook, better].filter(Boolean).join(' '),
  };
}

/** The answer that punishes an error, unless the reason speaks of something else. */
function answerShown({ fault, played }: GradedTurn) {
  const isOmission =
    fault && ['misses-win', 'misses-mill', 'wrong-stone', 'early-flight'].includes(fault.kind);
  return isOmission ? [] : played.line.slice(0, 1);
}

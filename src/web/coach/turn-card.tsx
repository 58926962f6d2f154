import type { WeighedTurn } from '../../coach/estimate.ts';
import type { GradedTurn } from '../../coach/grade.ts';
import { makeTurn } from '../../notation/turn.ts';
import { Spelt, useVoice } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import { useCoachTexts } from './texts/index.ts';
import { GRADE_SIGNS, isError, outlookText, TURNS_OF_LINE, withPoints } from './wording.ts';

/** A place in one of a turn's two lines. Step 0 is the turn itself, and step 1 the answer to it. */
export interface Step {
  readonly line: 'played' | 'best';
  readonly step: number;
}

export function GradeSign({ turn: { grade } }: { turn: GradedTurn }) {
  return (
    <span class={`grade ${grade}`} role="img" aria-label={useCoachTexts().grades[grade]}>
      {GRADE_SIGNS[grade]}
    </span>
  );
}

interface TurnCardProps {
  turn: GradedTurn;
  at: Step;
  onStep(step: Step): void;
}

/** The turn played and, after an error, the better one: each with its reason, its outlook and its line. */
export function TurnCard({ turn, at, onStep }: TurnCardProps) {
  const texts = useTexts();
  const { grades, faults, merits, review, expected } = useCoachTexts();
  const voice = useVoice();
  const { side, grade, fault, merit } = turn;
  const praise = merit && withPoints(merits[merit.kind], merit.points);
  const blame = fault && withPoints(faults[fault.kind], fault.points);

  function describe(line: Step['line'], title: string, reason: string | null, plan: WeighedTurn) {
    return (
      <div class="plan">
        <p>
          <b class={line === 'played' ? grade : 'best'}>
            <Spelt text={title} />
          </b>{' '}
          {reason && <Spelt text={reason} />}
        </p>
        <p class="outlook">{outlookText(texts, side, plan)}</p>
        <ol aria-label={voice(`${title} ${expected}`)}>
          {[plan.turn, ...plan.line].slice(0, TURNS_OF_LINE).map((next, step) => (
            <li key={step}>
              <button
                type="button"
                aria-current={at.line === line && at.step === step ? 'step' : undefined}
                onClick={() => onStep({ line, step })}
              >
                <Spelt text={makeTurn(next)} />
              </button>
            </li>
          ))}
        </ol>
      </div>
    );
  }

  return (
    <section class="card turn-card" aria-label={review.turn}>
      {describe('played', `${grades[grade]}.`, grade === 'best' ? praise : blame, turn.played)}
      {isError(turn) && describe('best', `${review.better}: ${makeTurn(turn.best.turn)}.`, praise, turn.best)}
    </section>
  );
}

import type { GradedTurn } from '../../../coach/grade.ts';
import { makeTurn } from '../../../notation/turn.ts';
import { outlookText } from '../../game-view/coach-wording.ts';
import { LineButtons } from '../../game-view/line-buttons.tsx';
import { Spelt, useVoice } from '../../game-view/voice.tsx';
import { withPoints } from '../../game-view/wording.ts';
import { laterTexts } from '../../i18n/texts.ts';
import { isError } from '../../services/review.ts';
import type { Step } from './turn-view.ts';
import { GRADE_SIGNS } from './wording.ts';

export function GradeSign({ turn: { grade } }: { turn: GradedTurn }) {
  return (
    <span class={`grade ${grade}`} role="img" aria-label={laterTexts().review.grades[grade]}>
      {GRADE_SIGNS[grade]}
    </span>
  );
}

interface TurnCardProps {
  turn: GradedTurn;
  /** What the record says of it. */
  comment?: string;
  at: Step;
  onStep(step: Step): void;
}

/** The turn played and, after an error, the better one: each with its reason, its outlook and its line. */
export function TurnCard({ turn, comment, at, onStep }: TurnCardProps) {
  const { review, hint } = laterTexts();
  const voice = useVoice();
  const { side, grade, fault, merit } = turn;
  const praise = merit && withPoints(hint.merits[merit.kind], merit.points);
  const blame = fault && withPoints(review.faults[fault.kind], fault.points);

  function describe(line: Step['line'], title: string, reason: string | null) {
    const plan = turn[line];
    return (
      <div class="plan">
        <p>
          <b class={line === 'played' ? grade : 'best'}>
            <Spelt text={title} />
          </b>{' '}
          {reason && <Spelt text={reason} />} <span class="outlook">{outlookText(side, plan)}</span>
        </p>
        <LineButtons
          label={voice(`${title} ${hint.expected}`)}
          line={[plan.turn, ...plan.line]}
          current={at.line === line ? at.step : undefined}
          onStep={(step) => onStep({ line, step })}
        />
      </div>
    );
  }

  return (
    <section class="card" aria-label={review.turn}>
      {describe('played', `${review.grades[grade]}.`, grade === 'best' ? praise : blame)}
      {isError(turn) && describe('best', `${review.better}: ${makeTurn(turn.best.turn)}.`, praise)}
      {comment && (
        <div class="plan">
          <p class="comment" dir="auto">
            {comment}
          </p>
        </div>
      )}
    </section>
  );
}

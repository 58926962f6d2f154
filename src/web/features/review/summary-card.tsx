import type { Tags } from '../../../notation/tags.ts';
import { makeTurn } from '../../../notation/turn.ts';
import { SIDES } from '../../../rules/vocabulary.ts';
import { caveatText } from '../../game-view/coach-wording.ts';
import { Spelt } from '../../game-view/voice.tsx';
import { laterTexts } from '../../i18n/texts.ts';
import { ERROR_GRADES, type Review } from '../../services/review.ts';
import { runCommand } from '../../services/sheets.ts';
import type { Command } from '../../ui/command.ts';
import { Progress } from './progress.tsx';
import { GRADE_SIGNS, numberText, percentText } from './wording.ts';

interface SummaryProps {
  review: Review;
  tags: Tags;
  /** Leads to the mistakes. It has no button while it is disabled. */
  retry: Command;
  onShow(turnCount: number): void;
}

/** The review's progress and, in the same place once it is done, its summary. */
export function SummaryCard({ review, tags, retry, onShow }: SummaryProps) {
  const { review: words } = laterTexts();
  const { turns, summary } = review.findings.value;
  const { turningPoint } = summary;
  const done = review.stage.value === 'done';
  const caveat = caveatText(review.game.rules);
  return (
    <section class="card review-summary" aria-label={words.summary}>
      <div class="summary-row">
        {done ? <Table review={review} tags={tags} /> : <Progress review={review} />}
        {!retry.disabled && (
          <button
            type="button"
            class="button primary"
            data-command={retry.name}
            onClick={() => runCommand(retry)}
          >
            {retry.label}
          </button>
        )}
      </div>
      {done && turningPoint === null && <p class="aside">{words.noTurningPoint}</p>}
      {done && turningPoint !== null && (
        <button type="button" class="turning-point" onClick={() => onShow(turningPoint + 1)}>
          {words.turningPoint}: {numberText(turns, turningPoint)}{' '}
          <Spelt text={makeTurn(turns[turningPoint].played.turn)} />
        </button>
      )}
      {caveat && <p class="aside">{caveat}</p>}
    </section>
  );
}

function Table({ review, tags }: Pick<SummaryProps, 'review' | 'tags'>) {
  const { review: words, game } = laterTexts();
  const { turns, summary } = review.findings.value;
  const names = { white: tags.White, black: tags.Black };
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{words.accuracy}</th>
          {ERROR_GRADES.map((grade) => (
            <th key={grade} scope="col" title={words.grades[grade]}>
              <span class={`grade ${grade}`} aria-hidden="true">
                {GRADE_SIGNS[grade]}
              </span>
              <span class="unseen">{words.grades[grade]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">
              {game.sides[side]} {names[side] && <bdi class="aside">{names[side]}</bdi>}
            </th>
            <td class="accuracy">{percentText(summary.accuracy[side])}</td>
            {ERROR_GRADES.map((grade) => (
              <td key={grade}>{turns.filter((turn) => turn.side === side && turn.grade === grade).length}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

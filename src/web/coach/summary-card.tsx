import { makeTurn } from '../../notation/turn.ts';
import { SIDES } from '../../rules/vocabulary.ts';
import { openScreen } from '../more/navigation.ts';
import type { Match } from '../play/match.ts';
import { Spelt } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import { Caveat } from './caveat.tsx';
import { mistakesToRetry } from './mistakes.ts';
import type { Reviewing } from './reviewing.ts';
import { useCoachTexts } from './texts/index.ts';
import { ERRORS, GRADE_SIGNS, percentText } from './wording.ts';

interface SummaryProps {
  match: Match;
  review: Reviewing;
  onShow(turnCount: number): void;
}

export function SummaryCard({ match, review, onShow }: SummaryProps) {
  const { sides, language } = useTexts();
  const { review: words, grades, retry } = useCoachTexts();
  const turns = review.turns.value;
  const { accuracy, turningPoint } = review.summary.value;
  const done = review.stage.value === 'done';
  return (
    <section class="card summary" aria-label={words.summary}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.accuracy}</th>
            {ERRORS.map((grade) => (
              <th key={grade} scope="col" title={grades[grade]}>
                <span class={`grade ${grade}`} aria-hidden="true">
                  {GRADE_SIGNS[grade]}
                </span>
                <span class="unseen">{grades[grade]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIDES.map((side) => (
            <tr key={side}>
              <th scope="row">{sides[side]}</th>
              <td class="accuracy">{percentText(language, accuracy[side])}</td>
              {ERRORS.map((grade) => (
                <td key={grade}>
                  {turns.filter((turn) => turn.side === side && turn.grade === grade).length}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {done && turningPoint === null && turns.length > 0 && <p>{words.noTurningPoint}</p>}
      {done && turningPoint !== null && (
        <button type="button" class="turning-point" onClick={() => onShow(turningPoint + 1)}>
          {words.turningPoint}: {sides[turns[turningPoint].side]}{' '}
          <Spelt text={makeTurn(turns[turningPoint].played.turn)} />
        </button>
      )}
      {done && mistakesToRetry(match, turns).length > 0 && (
        <button type="button" class="button primary" onClick={() => openScreen('retry', { match })}>
          {retry.open}
        </button>
      )}
      <Caveat rules={match.game.rules} />
    </section>
  );
}

import { LEVELS } from '../../rules/vocabulary.ts';
import { COLUMNS, totalOf } from '../play/score.ts';
import type { Table } from '../play/table.ts';
import { variantNote } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';
import type { Question } from './dialog.tsx';

export function ScoreCard({ table, ask }: { table: Table; ask(question: Question): void }) {
  const texts = useTexts();
  const { score: words, opponents, variants, questions } = texts;
  const { score } = table.store.saved.value;
  const { game, opponent, scoring } = table.match;
  const { variant } = game.rules;
  const tallies = score[variant] ?? {};
  const empty = !score[variant];
  const reset: Question = {
    text: questions.resetScore(variants[variant]),
    yes: words.reset,
    onYes: () => table.resetScore(),
  };
  const uncounted = scoring === 'never' || (scoring === 'done' && !game.outcome);
  return (
    <section class="card score" aria-labelledby="score-title">
      <div class="card-head">
        <h2 id="score-title">{[words.title, ...variantNote(texts, game)].join(' · ')}</h2>
        <button
          type="button"
          class="quiet-button"
          aria-disabled={empty || undefined}
          onClick={() => empty || ask(reset)}
        >
          {words.reset}
        </button>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{words.level}</span>
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {words[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <tr key={level} class={level === opponent ? 'current' : undefined}>
              <th scope="row">{opponents[level]}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{tallies[level]?.[column] ?? 0}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words.total}</th>
            {COLUMNS.map((column) => (
              <td key={column}>{totalOf(tallies, column)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {uncounted && opponent !== 'human' && <p>{words.notCounted}</p>}
    </section>
  );
}

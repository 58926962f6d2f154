import { useEffect, useMemo, useState } from 'preact/hooks';
import { SYMMETRY_COUNT } from '../../rules/symmetry.ts';
import { hinted, revealed, stepOf } from '../more/exercise.ts';
import { ExerciseFrame, useAttempt } from '../more/exercise-frame.tsx';
import { noteSubject } from '../more/navigation.ts';
import { doneIn, markDone, nextToDo } from '../more/progress.ts';
import { MORE_TEXTS } from '../more/texts.ts';
import type { Table } from '../play/table.ts';
import { dateOf } from '../records/share.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';
import { dailyPuzzle, exerciseOf, puzzlesOf } from './collection.ts';
import { GRADES, mapPuzzle, type Puzzle, THEMES } from './puzzle.ts';
import { PUZZLE_TEXTS } from './texts/index.ts';

export const SETS = ['daily', ...GRADES, ...THEMES] as const;
export type PuzzleSet = (typeof SETS)[number];

const EYE = { path: 'M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0m7 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0' };

/** So that a puzzle met again is solved again, not remembered. */
function turned(puzzle: Puzzle): Puzzle {
  return mapPuzzle(Math.floor(Math.random() * SYMMETRY_COUNT), puzzle);
}

export function Solving({ table, set, id }: { table: Table; set: PuzzleSet; id?: string }) {
  const { store } = table;
  const { language, sides } = useTexts();
  const words = PUZZLE_TEXTS[language];
  const { exercise: labels, back } = MORE_TEXTS[language];
  const [today] = useState(() => dateOf(new Date(), '-'));
  const puzzles = useMemo(() => (set === 'daily' ? [dailyPuzzle(today)] : puzzlesOf(set)), []);
  const next = (after?: string) => nextToDo(puzzles, doneIn(store, 'puzzles'), after);
  const [puzzle, setPuzzle] = useState(() => {
    const first = puzzles.find((other) => other.id === id) ?? next();
    // The daily puzzle opens as its tile shows it, and alike for everyone.
    return set === 'daily' ? first : turned(first);
  });
  const [attempt, change] = useAttempt(useMemo(() => exerciseOf(puzzle), [puzzle]));
  const over = attempt.stage === 'solved';

  useEffect(() => noteSubject({ topic: `${set} ${puzzle.id}` }), [puzzle]);
  useEffect(() => {
    if (!over || attempt.revealed) return;
    markDone(store, 'puzzles', puzzle.id);
    if (set === 'daily') markDone(store, 'days', today);
  }, [over]);

  const goOn = () => setPuzzle(turned(next(puzzle.id)));
  const { hint, idea } = words.themes[puzzle.theme];
  // The first hint names the theme, unless the set has given it away or its turn is already played.
  const hintsInWords = stepOf(attempt) === 0 && set !== puzzle.theme ? 1 : 0;
  const number = `${puzzles.findIndex((other) => other.id === puzzle.id) + 1} / ${puzzles.length}`;
  const solved = doneIn(store, 'puzzles');
  const { side } = attempt.flow.match;
  return (
    <ExerciseFrame
      table={table}
      title={words.title}
      attempt={attempt}
      change={change}
      facts={[words.sets[set], set === 'daily' ? words.sets[puzzle.grade] : number]}
      task={stepOf(attempt) > 0 ? words.keepGoing : words.tasks[puzzle.goal](sides[side])}
      advice={attempt.hints > 0 && hintsInWords > 0 ? hint : undefined}
      pointing={attempt.hints > hintsInWords}
      ending={{
        headline: attempt.revealed ? words.shown : words.solved,
        ...(!attempt.flow.match.game.outcome && { note: words.outcomes[puzzle.goal] }),
      }}
      offer={
        set === 'daily'
          ? { label: back, onClick: () => history.back() }
          : { label: labels.next, onClick: goOn }
      }
    >
      <div class="toolbar">
        <IconButton icon="hint" label={labels.hint} disabled={over} onClick={() => change(hinted)} />
        <IconButton icon={EYE} label={words.solution} disabled={over} onClick={() => change(revealed)} />
        <IconButton icon="first" label={labels.again} onClick={() => setPuzzle(turned(puzzle))} />
        {set !== 'daily' && <IconButton icon="next" label={words.skip} onClick={goOn} />}
      </div>
      <section class="card lore">
        <h2>{words.sets[over ? puzzle.theme : set]}</h2>
        <p>{over ? idea : words.goals[puzzle.goal]}</p>
        {set !== 'daily' && (
          <p class="aside">
            {words.tally(puzzles.filter((other) => solved.has(other.id)).length, puzzles.length)}
          </p>
        )}
      </section>
    </ExerciseFrame>
  );
}

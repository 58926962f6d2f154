import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Game } from '../../rules/game.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import { hinted, stepOf } from '../more/exercise.ts';
import { ExerciseFrame, useAttempt } from '../more/exercise-frame.tsx';
import { backToGame, openScreen } from '../more/navigation.ts';
import { markDone } from '../more/progress.ts';
import { useSparring } from '../more/sparring.ts';
import { MORE_TEXTS } from '../more/texts.ts';
import { flowOf, undo } from '../play/flow.ts';
import { linkedMatch, undone } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';
import { exerciseOf, LESSONS, type Lesson } from './lessons.ts';
import { LESSON_TEXTS } from './texts/index.ts';

interface LessonProps {
  table: Table;
  lesson: Lesson;
}

export function TaughtLesson({ table, lesson }: LessonProps) {
  const { language } = useTexts();
  const words = LESSON_TEXTS[language];
  const { exercise: labels } = MORE_TEXTS[language];
  // An object, so that starting the same part again is a change too.
  const [place, setPlace] = useState({ part: 0 });
  const [attempt, change] = useAttempt(useMemo(() => exerciseOf(lesson.parts[place.part]), [place]));
  const isLastPart = place.part === lesson.parts.length - 1;
  const finished = isLastPart && attempt.stage === 'solved';
  useEffect(() => {
    if (finished) markDone(table.store, 'lessons', lesson.id);
  }, [finished]);

  function goOn() {
    if (!isLastPart) setPlace({ part: place.part + 1 });
    else openScreen('lessons', { topic: LESSONS[LESSONS.indexOf(lesson) + 1].id }, { replace: true });
  }

  const { title, tasks } = words.lessons[lesson.id];
  const tasksBefore = lesson.parts.slice(0, place.part).flatMap(({ goals }) => goals).length;
  return (
    <ExerciseFrame
      table={table}
      title={title}
      attempt={attempt}
      change={change}
      facts={[words.number(LESSONS.indexOf(lesson) + 1, LESSONS.length)]}
      task={tasks[tasksBefore + stepOf(attempt)]}
      pointing={attempt.hints > 0}
      ending={{ headline: finished ? words.finished : labels.right }}
      offer={{ label: labels.next, onClick: goOn }}
    >
      <Teaching lesson={lesson} onRestart={() => setPlace({ part: 0 })}>
        <IconButton
          icon="hint"
          label={labels.hint}
          disabled={attempt.stage === 'solved'}
          onClick={() => change(hinted)}
        />
      </Teaching>
    </ExerciseFrame>
  );
}

export function FinalLesson({ table, lesson }: LessonProps) {
  const { language, actions } = useTexts();
  const words = LESSON_TEXTS[language];
  const fresh = () => linkedMatch(Game.begin({}, lesson.parts[0].start), 'easy');
  const { flow, act, trouble } = useSparring(fresh);
  const { game, open } = flow.match;
  const won = game.outcome?.winner === 'white';
  useEffect(() => {
    if (won) markDone(table.store, 'lessons', lesson.id);
  }, [won]);

  const { title, tasks } = words.lessons[lesson.id];
  const restart = () => act(() => flowOf(fresh(), 'began'));
  const offer = won
    ? { label: words.play, onClick: backToGame }
    : game.outcome && { label: MORE_TEXTS[language].exercise.again, onClick: restart };
  const facts = [words.number(LESSONS.indexOf(lesson) + 1, LESSONS.length)];
  const status = { facts, ...(game.turnCount === 0 && !open && { headline: tasks[0] }), ...trouble };
  return (
    <BoardFrame table={table} title={title} flow={flow} act={act} status={status} offer={offer}>
      <Teaching lesson={lesson} onRestart={restart}>
        <IconButton
          icon="undo"
          label={actions.undo}
          disabled={!undone(flow.match)}
          onClick={() => act(undo)}
        />
      </Teaching>
    </BoardFrame>
  );
}

function Teaching({
  lesson,
  onRestart,
  children,
}: {
  lesson: Lesson;
  onRestart(): void;
  children: ComponentChildren;
}) {
  const { language } = useTexts();
  return (
    <>
      <p class="card lore">{LESSON_TEXTS[language].lessons[lesson.id].text}</p>
      <div class="toolbar">
        {children}
        <IconButton icon="first" label={MORE_TEXTS[language].exercise.again} onClick={onRestart} />
      </div>
    </>
  );
}

import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import type { Status } from '../play/words.ts';
import type { Offer } from '../screen/status-view.tsx';
import { useTexts } from '../texts/context.ts';
import { BoardFrame } from './board-frame.tsx';
import { type Attempt, acted, begin, type Exercise, pointingScene, settled } from './exercise.ts';
import { MORE_TEXTS } from './texts.ts';

/** Long enough to see the turn, and a capture fade. */
const PAUSE_MS = 900;

type Change = (change: (attempt: Attempt) => Attempt) => void;

/** Begins anew whenever the exercise is another. */
export function useAttempt(exercise: Exercise): [Attempt, Change] {
  const fresh = useMemo(() => begin(exercise), [exercise]);
  const [latest, setLatest] = useState(fresh);
  const current = (attempt: Attempt) => (attempt.exercise === exercise ? attempt : fresh);
  const change: Change = (step) => setLatest((attempt) => step(current(attempt)));
  const attempt = current(latest);
  useEffect(() => {
    if (attempt.stage !== 'right' && attempt.stage !== 'wrong') return;
    const timer = setTimeout(() => change(settled), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [attempt]);
  return [attempt, change];
}

interface ExerciseFrameProps {
  table: Table;
  title: string;
  attempt: Attempt;
  change: Change;
  facts: readonly string[];
  /** What to do now, and a word of help with it. */
  task: string;
  advice?: string;
  /** Whether the board shows where to tap. */
  pointing: boolean;
  /** What is said and offered once it is solved. */
  ending: Partial<Status>;
  offer: Offer;
  children: ComponentChildren;
}

export function ExerciseFrame({
  attempt,
  change,
  facts,
  task,
  advice,
  pointing,
  ending,
  offer,
  ...rest
}: ExerciseFrameProps) {
  const texts = useTexts();
  const words = MORE_TEXTS[texts.language].exercise;
  const { flow, stage, miss } = attempt;
  const pointer = useMemo(() => (pointing ? pointingScene(attempt) : null), [attempt, pointing]);
  const points = pointer?.points ?? [];

  function status(): Partial<Status> {
    if (stage === 'solved') return ending;
    if (stage === 'right') return { headline: words.right, note: '' };
    if (stage === 'wrong')
      return { headline: words.wrong, note: miss === 'capture' ? words.misses.capture : '', warns: true };
    // With a capture open, and after a refused tap, the game's own words say it best.
    const headline = flow.match.open ? {} : { headline: task };
    if (flow.refusal) return headline;
    if (points.length > 0) return { ...headline, note: words.look(points.slice(0, 4).join(', ')) };
    if (miss && flow.happening === 'undone') return { ...headline, note: words.misses[miss], warns: true };
    return advice ? { ...headline, note: advice } : headline;
  }

  return (
    <BoardFrame
      {...rest}
      flow={flow}
      act={(step) => change((now) => acted(now, step))}
      scene={pointer?.scene}
      status={{ facts, ...status() }}
      typing={
        stage === 'solved'
          ? { refusal: words.over(offer.label) }
          : { flow: stage === 'wrong' ? settled(attempt).flow : flow }
      }
      rival={texts.players.opponent}
      offer={stage === 'solved' ? offer : null}
    >
      {rest.children}
      {points.length > 0 && <span class="pointing" hidden />}
    </BoardFrame>
  );
}

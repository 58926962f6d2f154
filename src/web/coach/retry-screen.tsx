import { useEffect, useState } from 'preact/hooks';
import type { GradedTurn } from '../../coach/grade.ts';
import { makeTurn } from '../../notation/turn.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import type { ScreenProps } from '../more/screens.ts';
import { addStyles } from '../more/styles.ts';
import { MORE_TEXTS } from '../more/texts.ts';
import { type Flow, flowOf } from '../play/flow.ts';
import type { Match } from '../play/match.ts';
import { sceneOf } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import { sentence, speechOf, statusOf } from '../play/words.ts';
import type { Offer } from '../screen/status-view.tsx';
import { Spelt } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import { annotate } from './annotate.tsx';
import { coach } from './coach.ts';
import { type Mistake, mistakesToRetry } from './mistakes.ts';
import css from './retry.css?inline';
import { ReviewProgress } from './review-progress.tsx';
import { viewOfTurn } from './review-view.ts';
import { useReview } from './reviewing.ts';
import { useCoachTexts } from './texts/index.ts';
import { Tool, Tools } from './tools.tsx';
import { isError } from './wording.ts';

addStyles(css);

export function Screen({ table, match = table.match }: ScreenProps) {
  const { retry } = useCoachTexts();
  const review = useReview(match.game);
  /** For each mistake that is behind the player, whether they found a good turn by themselves. */
  const [found, setFound] = useState<readonly boolean[]>([]);
  const [flow] = useState(() => ({ ...flowOf(match, 'viewed'), viewed: match.game }));
  const done = review.stage.value === 'done';
  const mistakes = done ? mistakesToRetry(match, review.turns.value) : [];

  if (found.length < mistakes.length) {
    const onNext = (solved: boolean) => setFound([...found, solved]);
    return <Exercise {...{ table, match, mistakes, found, onNext }} />;
  }
  const result =
    mistakes.length > 0 ? retry.result(found.filter(Boolean).length, mistakes.length) : retry.none;
  return (
    <BoardFrame
      table={table}
      title={retry.title}
      flow={flow}
      act={() => {}}
      status={{ facts: [], headline: done ? result : retry.looking, note: '' }}
      speech={done ? result : ''}
      typing={{ refusal: sentence(done ? result : retry.looking) }}
      offer={mistakes.length > 0 ? { label: retry.again, onClick: () => setFound([]) } : null}
    >
      {!done && (
        <div class="card">
          <ReviewProgress review={review} total={match.game.turnCount} />
        </div>
      )}
      {mistakes.length > 0 && <Checklist mistakes={mistakes} found={found} />}
    </BoardFrame>
  );
}

interface ExerciseProps {
  table: Table;
  match: Match;
  mistakes: readonly Mistake[];
  found: readonly boolean[];
  onNext(solved: boolean): void;
}

type Feedback = GradedTurn | 'revealed' | 'failed' | null;

function Exercise({ table, match, mistakes, found, onNext }: ExerciseProps) {
  const texts = useTexts();
  const words = useCoachTexts();
  const { retry } = words;
  const { game, graded } = mistakes[found.length];
  const flowAt = (mistake: Mistake) =>
    flowOf({ ...match, game: mistake.game, opponent: 'human', open: null, undone: [] }, 'opened');
  const [flow, setFlow] = useState(() => flowAt(mistakes[0]));
  const [feedback, setFeedback] = useState<Feedback>(null);
  const [helped, setHelped] = useState(false);
  const tried = flow.match.game === game ? null : flow.match.game.lastTurn;

  useEffect(() => {
    if (!tried || feedback) return undefined;
    const task = { kind: 'attempt', turn: tried, rival: graded.best.turn } as const;
    return coach.ask(game, task, { onFinding: setFeedback, onFailure: () => setFeedback('failed') });
  }, [tried, feedback]);

  function startOver(mistake: Mistake | undefined, next: Feedback = null) {
    if (mistake) setFlow(flowAt(mistake));
    setFeedback(next);
  }
  function goOn(solved: boolean) {
    startOver(mistakes.at(found.length + 1));
    setHelped(false);
    onNext(solved);
  }

  const verdict = typeof feedback === 'object' ? feedback : null;
  const right = verdict && !isError(verdict);
  const view =
    feedback === 'revealed'
      ? viewOfTurn(texts, game, graded, { line: 'best', step: 0 })
      : verdict && viewOfTurn(texts, game, verdict, { line: 'played', step: 0 });
  const again = () => startOver(mistakes[found.length]);
  const usual = statusOf(texts, flow, sceneOf(flow));
  const task = retry.task(makeTurn(graded.played.turn));
  let status = { headline: usual.headline, note: usual.warns || flow.match.open ? usual.note : task };
  let speech =
    flow.happening === 'opened' ? `${usual.headline}. ${task}` : speechOf(texts, flow, sceneOf(flow));
  let offer: Offer | null = null;
  if (view) {
    const headline = verdict ? (right ? retry.right : retry.wrong) : view.headline;
    status = { headline, note: view.note };
    speech = verdict ? `${headline} ${view.speech}` : view.speech;
    if (right) offer = { label: words.next, onClick: () => goOn(!helped) };
    else if (verdict) offer = { label: retry.tryAgain, onClick: again };
  } else if (tried) {
    status = { headline: makeTurn(tried), note: feedback === 'failed' ? words.failed : words.thinking };
    speech = status.note;
    if (feedback === 'failed') offer = { label: texts.loading.retry, onClick: () => setFeedback(null) };
  }

  function act(step: (now: Flow) => Flow) {
    if (!tried) {
      const next = step(flow);
      setFlow(next);
      if (next.match.game !== game) setFeedback(null);
    } else if (verdict && !right) again();
  }

  // After a wrong turn the next one can be typed at once, without Try again.
  const fresh = flowAt(mistakes[found.length]);
  function actAfresh(step: (now: Flow) => Flow) {
    setFlow(step(fresh));
    setFeedback(null);
  }
  const refusal = right ? MORE_TEXTS[texts.language].exercise.over(words.next) : status.note;
  const typing = verdict && !right ? { flow: fresh, act: actAfresh } : { refusal };

  return (
    <BoardFrame
      table={table}
      title={retry.title}
      flow={flow}
      typing={tried ? typing : undefined}
      scene={tried ? sceneOf({ ...flow, viewed: flow.match.game }) : undefined}
      act={act}
      status={{
        ...status,
        facts: [retry.place(found.length + 1, mistakes.length)],
        warns: tried ? feedback === 'failed' || Boolean(view?.pointers.warns) : !view && usual.warns,
      }}
      speech={speech}
      offer={offer}
      annotations={view ? annotate(words, view.pointers) : undefined}
    >
      <Tools>
        <Tool
          icon="better"
          label={retry.reveal}
          disabled={Boolean(right)}
          onClick={() => {
            setHelped(true);
            startOver(mistakes[found.length], 'revealed');
          }}
        />
        <Tool icon="skip" label={retry.skip} onClick={() => goOn(Boolean(right) && !helped)} />
      </Tools>
      <Checklist mistakes={mistakes} found={found} />
    </BoardFrame>
  );
}

function Checklist({ mistakes, found }: Pick<ExerciseProps, 'mistakes' | 'found'>) {
  const { sides } = useTexts();
  const { retry, grades } = useCoachTexts();
  return (
    <section class="card checklist" aria-label={retry.title}>
      <p>{retry.help}</p>
      <ol>
        {mistakes.map(({ game, graded }, index) => (
          <li key={game.turnCount} aria-current={index === found.length ? 'step' : undefined}>
            <span>
              {sides[graded.side]} <Spelt text={makeTurn(graded.played.turn)} />
            </span>
            <small class={found[index] ? 'found' : undefined}>
              {index < found.length ? retry[found[index] ? 'found' : 'missed'] : grades[graded.grade]}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

import { useMemo, useState } from 'preact/hooks';
import { SIDES } from '../../rules/vocabulary.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import { openScreen } from '../more/navigation.ts';
import type { ScreenProps } from '../more/screens.ts';
import { addStyles } from '../more/styles.ts';
import { cancel, flowOf } from '../play/flow.ts';
import { MoveList } from '../screen/move-list.tsx';
import { useTexts } from '../texts/context.ts';
import { annotate } from './annotate.tsx';
import { ChancesGraph } from './chances-graph.tsx';
import { readingText } from './graph-words.ts';
import css from './review.css?inline';
import { ReviewProgress } from './review-progress.tsx';
import { viewOfTurn } from './review-view.ts';
import { useReview } from './reviewing.ts';
import { SummaryCard } from './summary-card.tsx';
import { useCoachTexts } from './texts/index.ts';
import { Tool, Tools } from './tools.tsx';
import { GradeSign, type Step, TurnCard } from './turn-card.tsx';
import { isError, percentText } from './wording.ts';

addStyles(css);

const TURN_PLAYED: Step = { line: 'played', step: 0 };

export function Screen({ table, match = table.match }: ScreenProps) {
  const texts = useTexts();
  const words = useCoachTexts();
  const review = useReview(match.game);
  const history = useMemo(() => match.game.history, [match.game]);
  const [at, setAt] = useState(TURN_PLAYED);
  const [tapped, setTapped] = useState(false);

  const total = match.game.turnCount;
  const turns = review.turns.value;
  const { accuracy, turningPoint } = review.summary.value;
  const done = review.stage.value === 'done';
  const shown = review.chosen.value ?? (done && turningPoint !== null ? turningPoint + 1 : total);
  const turn = shown > 0 ? turns.at(shown - 1) : undefined;
  const view = useMemo(() => turn && viewOfTurn(texts, history[shown - 1], turn, at), [turn, at]);
  const game = view?.game ?? history[shown];
  const flow = useMemo(() => ({ ...flowOf(match, 'viewed'), viewed: game }), [game]);

  function show(turnCount: number, step = TURN_PLAYED) {
    review.chosen.value = turnCount;
    setAt(step);
    setTapped(false);
  }

  const place = shown > 0 ? texts.status.viewing(shown, total) : texts.status.atStart;
  const errors = turns.flatMap((graded, index) => (isError(graded) ? index + 1 : []));
  const isTurningPoint = done && turningPoint === shown - 1;
  const idleNote = total === 0 ? words.review.empty : '';
  const accuracies = SIDES.map(
    (side) => `${texts.sides[side]} ${percentText(texts.language, accuracy[side])}`,
  );
  const news =
    done && review.chosen.value === null && total > 0 && words.review.finished(accuracies.join(', '));
  const facts = [view && place, isTurningPoint && words.review.turningPoint].filter(
    (fact) => typeof fact === 'string',
  );
  const speech = [
    news,
    ...facts.map((fact) => `${fact}.`),
    view?.speech ?? (review.chosen.value !== null && place),
  ];

  return (
    <BoardFrame
      table={table}
      title={words.review.title}
      flow={flow}
      act={(step) => (step === cancel ? show(shown) : setTapped(true))}
      status={{
        facts,
        headline: view?.headline ?? place,
        note: tapped ? words.review.onlyLooking : (view?.note ?? idleNote),
        warns: !tapped && Boolean(view?.pointers.warns),
      }}
      speech={tapped ? words.review.onlyLooking : speech.filter(Boolean).join(' ')}
      typing={{ refusal: words.review.onlyLooking }}
      aside={<SummaryCard match={match} review={review} onShow={show} />}
      annotations={view && annotate(words, view.pointers)}
    >
      <Tools steps={{ shown, last: total, onShow: show }}>
        <Tool
          icon="error"
          label={words.review.nextError}
          disabled={errors.length === 0}
          onClick={() => show(errors.find((number) => number > shown) ?? errors[0])}
        />
        <Tool
          icon="better"
          label={words.review.showBetter}
          disabled={!turn || !isError(turn)}
          pressed={at.line === 'best'}
          onClick={() => show(shown, at.line === 'best' ? TURN_PLAYED : { line: 'best', step: 0 })}
        />
        <Tool
          icon="analysis"
          label={words.analysis.open}
          onClick={() =>
            openScreen('analysis', { match, topic: String(at.line === 'best' ? shown - 1 : shown) })
          }
        />
      </Tools>
      <div class="card review">
        <ChancesGraph
          turns={turns}
          total={total}
          shown={shown}
          reading={turn ? `${place}. ${readingText(texts, turn)}` : place}
          onShow={show}
        />
        <ReviewProgress review={review} total={total} />
      </div>
      {turn && <TurnCard turn={turn} at={at} onStep={(step) => show(shown, step)} />}
      <MoveList
        game={match.game}
        shown={shown}
        onShow={show}
        signOf={(number) => number <= turns.length && <GradeSign turn={turns[number - 1]} />}
      />
    </BoardFrame>
  );
}

import { useEffect } from 'preact/hooks';
import { Game } from '../../rules/game.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import { noteSubject, openScreen } from '../more/navigation.ts';
import { doneIn, markDone, nextToDo } from '../more/progress.ts';
import { useSparring } from '../more/sparring.ts';
import { MORE_TEXTS } from '../more/texts.ts';
import { flowOf, undo, view } from '../play/flow.ts';
import { linkedMatch, type Match, undone } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { MoveList } from '../screen/move-list.tsx';
import { useTexts } from '../texts/context.ts';
import { type Drill, goalOf, isPassed } from './drill.ts';
import { DRILL_TEXTS } from './texts/index.ts';

interface DrillingProps {
  table: Table;
  drill: Drill;
  /** All drills of the same endgame. */
  series: readonly Drill[];
  resumed?: Match;
}

export function Drilling({ table, drill, series, resumed }: DrillingProps) {
  const { language, actions } = useTexts();
  const words = DRILL_TEXTS[language];
  const { exercise: labels } = MORE_TEXTS[language];
  const fresh = () => linkedMatch(Game.begin({}, drill.start), 'master');
  const { flow, act, trouble } = useSparring(() => resumed ?? fresh());
  const { match, viewed } = flow;
  const { game } = match;
  const passed = isPassed(drill, game);
  useEffect(() => noteSubject({ topic: drill.id, match }), [match]);
  useEffect(() => {
    if (passed) markDone(table.store, 'drills', drill.id);
  }, [passed]);

  const restart = () => act(() => flowOf(fresh(), 'began'));
  const open = ({ id }: Drill) => openScreen('drills', { topic: id }, { replace: true });
  const goOn = () => open(nextToDo(series, doneIn(table.store, 'drills'), drill.id));
  const over = game.outcome && !viewed;
  const offer = passed ? { label: labels.next, onClick: goOn } : { label: labels.again, onClick: restart };
  const goal = words.goals[goalOf(drill.endgame)];
  const { title, advice } = words.endgames[drill.endgame];
  const status = {
    ...(game.turnCount === 0 && !flow.refusal && { note: `${goal}.` }),
    ...(over && passed && !game.outcome?.winner && { headline: words.held }),
    ...trouble,
  };
  return (
    <BoardFrame table={table} title={title} flow={flow} act={act} status={status} offer={over ? offer : null}>
      <div class="toolbar">
        <IconButton icon="undo" label={actions.undo} disabled={!undone(match)} onClick={() => act(undo)} />
        <IconButton icon="first" label={labels.again} onClick={restart} />
        <IconButton
          icon="next"
          label={words.another}
          onClick={() => open(nextToDo(series, new Set(), drill.id))}
        />
      </div>
      <section class="card lore">
        <h2>{goal}</h2>
        <p>{advice}</p>
        <p class="aside">{words.number(series.indexOf(drill) + 1, series.length)}</p>
      </section>
      <MoveList
        game={game}
        shown={(viewed ?? game).turnCount}
        onShow={(turns) => act((now) => view(now, turns))}
      />
    </BoardFrame>
  );
}

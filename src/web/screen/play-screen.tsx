import { useMemo, useState } from 'preact/hooks';
import { boardOf } from '../../rules/variants.ts';
import { opponentOf } from '../../rules/vocabulary.ts';
import { Board } from '../board/board.tsx';
import { adviceFor } from '../coach/hint-button.tsx';
import { MoreButton } from '../more/more-button.tsx';
import { cancel, drop, grab, tap, view } from '../play/flow.ts';
import { sceneOf } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import { speechOf, statusOf } from '../play/words.ts';
import { RecordsButton } from '../records/records-button.tsx';
import { useTexts } from '../texts/context.ts';
import { Typing } from '../typing/typing.tsx';
import { Confirmation, type Question } from './dialog.tsx';
import { MoveList } from './move-list.tsx';
import { Notices } from './notices.tsx';
import { emptiedSlot, Player } from './player.tsx';
import { ScoreCard } from './score-card.tsx';
import { StatusView } from './status-view.tsx';
import { Toolbar } from './toolbar.tsx';

export function PlayScreen({ table }: { table: Table }) {
  const texts = useTexts();
  const flow = table.flow.value;
  const { match } = flow;
  const scene = useMemo(() => sceneOf(flow), [flow]);
  const [question, ask] = useState<Question | null>(null);
  const near = match.opponent === 'human' ? 'white' : match.side;
  const advice = adviceFor(flow);
  const usual = statusOf(texts, flow, scene);
  const advised = advice && !flow.refusal ? { ...usual, note: advice.note, warns: false } : usual;
  const status = advice?.caveat ? { ...advised, facts: [advice.caveat] } : advised;
  const offer = flow.viewed
    ? { label: texts.actions.backToGame, onClick: () => table.act(cancel) }
    : match.game.outcome && { label: texts.actions.rematch, onClick: () => table.rematch() };
  return (
    <>
      <StatusView
        flow={flow}
        status={status}
        mover={match.game.position.mover}
        speech={flow.happening === 'opened' ? '' : speechOf(texts, flow, scene, usual)}
        advice={advice?.speech}
        offer={offer}
      />
      <Player side={opponentOf(near)} seat="far" match={match} scene={scene} />
      <Board
        lines={boardOf(match.game.rules).lines}
        stones={scene.position.stones}
        marks={scene.marks}
        annotations={advice?.annotations}
        mover={scene.game.position.mover}
        handOf={emptiedSlot}
        onTap={(point) => table.act((now) => tap(now, point))}
        onGrab={(point) => table.act((now) => grab(now, point))}
        onDrop={(from, to) => table.act((now) => drop(now, from, to))}
      />
      <Player side={near} seat="near" match={match} scene={scene} />
      <div class="side">
        <Typing
          table={table}
          flow={flow}
          scene={scene}
          status={status}
          annotations={advice?.annotations}
          act={(step) => table.act(step)}
        />
        <Toolbar table={table} ask={ask} />
        <Notices table={table} />
        <MoveList
          game={match.game}
          shown={scene.game.turnCount}
          onShow={(turns) => table.act((now) => view(now, turns))}
        />
        <div class="doors">
          <RecordsButton table={table} />
          <MoreButton table={table} />
        </div>
        <ScoreCard table={table} ask={ask} />
      </div>
      {question && <Confirmation question={question} onClose={() => ask(null)} />}
    </>
  );
}

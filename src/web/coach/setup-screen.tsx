import { useMemo, useState } from 'preact/hooks';
import { Game } from '../../rules/game.ts';
import { startPosition, stoneAt } from '../../rules/position.ts';
import { VARIANTS } from '../../rules/variants.ts';
import { type Point, type Position, SIDES, type Side } from '../../rules/vocabulary.ts';
import type { Marks } from '../board/marks.ts';
import { BoardFrame } from '../more/board-frame.tsx';
import { openScreen } from '../more/navigation.ts';
import type { ScreenProps } from '../more/screens.ts';
import { addStyles } from '../more/styles.ts';
import { flowOf } from '../play/flow.ts';
import { linkedMatch } from '../play/match.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { Choice } from '../settings/choice.tsx';
import { useTexts } from '../texts/context.ts';
import css from './setup.css?inline';
import { filled, setupFault, toggled } from './setup.ts';
import { useCoachTexts } from './texts/index.ts';
import { Tool, Tools } from './tools.tsx';

addStyles(css);

const NO_MARKS: Marks = { last: null, mills: [], selected: null, movable: [], targets: [], takeable: [] };

export function Screen({ table, match = table.match }: ScreenProps) {
  const { sides, board } = useTexts();
  const { setup } = useCoachTexts();
  const { rules } = match.game;
  const start = startPosition(rules);
  const most = VARIANTS[rules.variant].stones;
  const [draft, setDraft] = useState<Position>({ ...match.game.position, quietTurns: 0 });
  const [brush, setBrush] = useState<Side>('white');
  const [news, setNews] = useState({ words: '', refused: false });
  // The draft may be no position of a game, so the frame gets an empty game with the same side to move.
  const game = Game.begin(rules, { ...start, mover: draft.mover });
  const flow = useMemo(() => flowOf(linkedMatch(game, 'human'), 'opened'), [news]);
  const fault = setupFault(rules, draft);
  const refusal = fault && setup.faults[fault.kind](sides[fault.side], most);

  function change(changes: Partial<Position>, words = '') {
    setDraft({ ...draft, ...changes });
    setNews({ words, refused: false });
  }
  function edit(points: readonly Point[], content?: Side | 'none') {
    const next = points.reduce(
      (position, point) =>
        content ? filled(rules, position, content, point) : toggled(rules, position, brush, point),
      draft,
    );
    change(
      next,
      points.map((point) => `${point}, ${board.contents[stoneAt(next, point) ?? 'none']}`).join('; '),
    );
  }
  function finish() {
    if (refusal) setNews({ words: refusal, refused: true });
    else openScreen('analysis', { match: linkedMatch(Game.begin(rules, draft), 'human') }, { replace: true });
  }

  return (
    <BoardFrame
      table={table}
      title={setup.title}
      flow={flow}
      scene={{ game, position: draft, marks: NO_MARKS }}
      act={() => {}}
      onTap={(point) => edit([point])}
      typing={{ edit }}
      status={{
        facts: [],
        headline: setup.task,
        note: news.refused ? news.words : setup.help,
        warns: news.refused,
      }}
      speech={news.words}
      offer={{ label: setup.done, onClick: finish }}
    >
      <div class="card setup">
        <Choice
          legend={setup.brush}
          values={SIDES}
          value={brush}
          label={(side) => sides[side]}
          onChange={(side) => setBrush(side)}
        />
        <Choice
          legend={setup.mover}
          values={SIDES}
          value={draft.mover}
          label={(side) => sides[side]}
          onChange={(mover) => change({ mover })}
        />
        <fieldset class="choice hands">
          <legend>{setup.hands}</legend>
          {SIDES.map((side) => (
            <label key={side}>
              {sides[side]}
              <select
                value={draft.hand[side]}
                onChange={({ currentTarget }) =>
                  change({ hand: { ...draft.hand, [side]: Number(currentTarget.value) } })
                }
              >
                {Array.from({ length: most + 1 }, (_, stones) => (
                  <option key={stones}>{stones}</option>
                ))}
              </select>
            </label>
          ))}
        </fieldset>
      </div>
      <Tools>
        <Tool
          icon="clear"
          label={setup.clear}
          onClick={() => change({ ...start, hand: { white: 0, black: 0 } }, setup.cleared)}
        />
        <IconButton icon="first" label={setup.start} onClick={() => change(start, setup.start)} />
      </Tools>
    </BoardFrame>
  );
}

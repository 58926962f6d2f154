import { HintButton } from '../coach/hint-button.tsx';
import { giveUp, redo, undo } from '../play/flow.ts';
import { resigningSide, undone } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import { useTexts } from '../texts/context.ts';
import type { Question } from './dialog.tsx';
import { IconButton } from './icon-button.tsx';

export function Toolbar({ table, ask }: { table: Table; ask(question: Question): void }) {
  const { actions, questions, sides } = useTexts();
  const { match } = table;
  const over = match.game.outcome !== null;
  const twoPeople = match.opponent === 'human';
  const resignation: Question = {
    text: twoPeople ? questions.sideResigns(sides[resigningSide(match)]) : questions.resign,
    yes: actions.resign,
    onYes: () => table.act((flow) => giveUp(flow, 'resigned')),
  };
  const agreement: Question = {
    text: questions.draw,
    yes: questions.agree,
    onYes: () => table.act((flow) => giveUp(flow, 'agreed')),
  };
  return (
    <div class="toolbar">
      <IconButton icon="newGame" label={actions.newGame} onClick={() => table.newGame()} />
      <IconButton
        icon="undo"
        label={actions.undo}
        disabled={!undone(match)}
        onClick={() => table.act(undo)}
      />
      <IconButton
        icon="redo"
        label={actions.redo}
        disabled={match.undone.length === 0}
        onClick={() => table.act(redo)}
      />
      <HintButton table={table} />
      {twoPeople && (
        <IconButton icon="draw" label={actions.draw} disabled={over} onClick={() => ask(agreement)} />
      )}
      <IconButton icon="resign" label={actions.resign} disabled={over} onClick={() => ask(resignation)} />
    </div>
  );
}

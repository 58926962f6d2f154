import { useState } from 'preact/hooks';
import { BoardFrame } from '../more/board-frame.tsx';
import { openScreen } from '../more/navigation.ts';
import { MORE_TEXTS } from '../more/texts.ts';
import { flowOf, view } from '../play/flow.ts';
import type { Table } from '../play/table.ts';
import { downloadRecord } from '../records/download.ts';
import { Confirmation, type Question } from '../screen/dialog.tsx';
import { IconButton } from '../screen/icon-button.tsx';
import { MoveList } from '../screen/move-list.tsx';
import { useTexts } from '../texts/context.ts';
import { deleteGame } from './database.ts';
import type { Entry } from './entry.ts';
import { ARCHIVE_TEXTS } from './texts/index.ts';
import { detailOf } from './wording.ts';

const BIN = { path: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13' };

/** A finished game to step through. The game in play is not touched. */
export function GameViewer({ table, entry }: { table: Table; entry: Entry }) {
  const texts = useTexts();
  const words = ARCHIVE_TEXTS[texts.language];
  const { match, finished } = entry;
  const [flow, act] = useState(() => flowOf(match, 'opened'));
  const [question, ask] = useState<Question | null>(null);
  const [failed, setFailed] = useState(false);
  const deletion: Question = {
    text: words.deleteQuestion,
    yes: words.delete,
    onYes: () =>
      deleteGame(match.id).then(
        () => history.back(),
        () => setFailed(true),
      ),
  };
  return (
    <BoardFrame
      table={table}
      title={words.title}
      flow={flow}
      act={act}
      status={{ facts: [detailOf(texts, entry)] }}
    >
      <div class="toolbar">
        <IconButton
          icon="review"
          label={MORE_TEXTS[texts.language].rows.review[0]}
          accented
          onClick={() => openScreen('review', { match })}
        />
        <IconButton
          icon="download"
          label={words.download}
          onClick={() => downloadRecord(match, texts, finished)}
        />
        <IconButton icon={BIN} label={words.delete} onClick={() => ask(deletion)} />
      </div>
      {failed && (
        <p class="card lore" role="alert">
          {words.failed}
        </p>
      )}
      <MoveList
        game={match.game}
        shown={(flow.viewed ?? match.game).turnCount}
        onShow={(turns) => act((now) => view(now, turns))}
      />
      {question && <Confirmation question={question} onClose={() => ask(null)} />}
    </BoardFrame>
  );
}

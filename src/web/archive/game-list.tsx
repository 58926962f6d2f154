import { useEffect, useMemo, useState } from 'preact/hooks';
import { Frame } from '../more/frame.tsx';
import { noteSubject, openScreen } from '../more/navigation.ts';
import { Tile, Tiles } from '../more/tiles.tsx';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import type { FinishedGame } from '../storage/stored-match.ts';
import { useTexts } from '../texts/context.ts';
import { BackupSection } from './backup-section.tsx';
import { fileGames, isNewerDatabase, type Page, readPage } from './database.ts';
import { parseEntry } from './entry.ts';
import { ARCHIVE_TEXTS } from './texts/index.ts';
import { detailOf, titleOf } from './wording.ts';

const PAGE_SIZE = 12;

export function GameList({ table: { store }, table, firstPage }: { table: Table; firstPage: number }) {
  const words = ARCHIVE_TEXTS[useTexts().language];
  const [number, setNumber] = useState(firstPage);
  const [page, setPage] = useState<Page | 'unavailable' | 'newerDatabase' | null>(null);
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const saved = store.saved.value;

  useEffect(() => {
    let wanted = true;
    noteSubject({ topic: String(number) });
    // A full disk stops the filing, but not the reading.
    fileGames(store)
      .catch(() => undefined)
      .then(() => readPage(number * PAGE_SIZE, PAGE_SIZE))
      .then((read) => {
        if (!wanted) return;
        if (read.games.length === 0 && number > 0)
          setNumber(Math.max(0, Math.ceil(read.total / PAGE_SIZE) - 1));
        else setPage(read);
      })
      .catch((error) => wanted && setPage(isNewerDatabase(error) ? 'newerDatabase' : 'unavailable'));
    return () => {
      wanted = false;
    };
  }, [number, changes, saved]);
  // Another tab may have deleted a game.
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const trouble = typeof page === 'string' ? page : page && saved.unfiled.length > 0 && 'unavailable';
  return (
    <Frame title={words.title}>
      <div class="sheet">
        {trouble && (
          <p class="warning" role="alert">
            {words[trouble]}
          </p>
        )}
        {page && typeof page !== 'string' && <Games page={page} number={number} onTurn={setNumber} />}
        {page && <BackupSection table={table} onChange={refresh} />}
      </div>
    </Frame>
  );
}

function Games({ page, number, onTurn }: { page: Page; number: number; onTurn(number: number): void }) {
  const words = ARCHIVE_TEXTS[useTexts().language];
  const { games, total } = page;
  const first = number * PAGE_SIZE;
  if (total === 0) return <p>{words.none}</p>;
  return (
    <>
      <div class="pager">
        <p role="status">
          {total > PAGE_SIZE && `${first + 1}–${Math.min(first + PAGE_SIZE, total)} / `}
          {words.games(total)}
        </p>
        {total > PAGE_SIZE && (
          <>
            <IconButton
              icon="previous"
              label={words.newer}
              bare
              disabled={number === 0}
              onClick={() => onTurn(number - 1)}
            />
            <IconButton
              icon="next"
              label={words.older}
              bare
              disabled={first + PAGE_SIZE >= total}
              onClick={() => onTurn(number + 1)}
            />
          </>
        )}
      </div>
      <Tiles>
        {games.map((game) => (
          <GameTile key={game.id} stored={game} />
        ))}
      </Tiles>
    </>
  );
}

function GameTile({ stored }: { stored: FinishedGame }) {
  const texts = useTexts();
  const entry = useMemo(() => parseEntry(stored), [stored.id]);
  if (!entry) return <li class="card lore">{ARCHIVE_TEXTS[texts.language].unreadable}</li>;
  const { match } = entry;
  return (
    <Tile
      title={titleOf(texts, entry)}
      detail={detailOf(texts, entry)}
      position={match.game.position}
      rules={match.game.rules}
      onClick={() => openScreen('archive', { match, topic: String(stored.finished) })}
    />
  );
}

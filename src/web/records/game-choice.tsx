import { useEffect, useRef, useState } from 'preact/hooks';
import { useTexts } from '../texts/context.ts';
import type { GameSummary } from './reading.ts';
import { RECORD_TEXTS } from './texts/index.ts';

const GAMES_AT_ONCE = 100;
const LONGEST_NAME = 80;

export function GameChoice({
  games,
  onChoose,
}: {
  games: readonly GameSummary[];
  onChoose(index: number): void;
}) {
  const { language, notices } = useTexts();
  const { open } = RECORD_TEXTS[language];
  const [shown, setShown] = useState(GAMES_AT_ONCE);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelectorAll('button')[shown - GAMES_AT_ONCE]?.focus(), [games, shown]);
  return (
    <div>
      <h4 id="games-title">{open.choose(games.length)}</h4>
      <ol ref={list} class="record-games" aria-labelledby="games-title">
        {games.slice(0, shown).map((found, index) => {
          const [white, black, event, date, result] = ['White', 'Black', 'Event', 'Date', 'Result'].map(
            (name) =>
              /^[?.*\s]*$/.test(found.tags[name] ?? '') ? '' : found.tags[name].slice(0, LONGEST_NAME),
          );
          const players = white || black ? `${white || '?'} – ${black || '?'}` : '';
          const facts = [notices.turns(found.turnCount), result, players && event, date];
          return (
            <li key={index}>
              <button type="button" onClick={() => onChoose(index)}>
                {players || event || open.game(index + 1)} <small>{facts.filter(Boolean).join(' · ')}</small>
              </button>
            </li>
          );
        })}
        {games.length > shown && (
          <li>
            <button type="button" onClick={() => setShown(shown + GAMES_AT_ONCE)}>
              {open.more}
            </button>
          </li>
        )}
      </ol>
    </div>
  );
}

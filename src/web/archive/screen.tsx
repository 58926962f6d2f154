import type { ScreenProps } from '../more/screens.ts';
import { addStyles } from '../more/styles.ts';
import css from './archive.css?inline';
import { GameList } from './game-list.tsx';
import { GameViewer } from './game-viewer.tsx';

addStyles(css);

/** With a game, `topic` is the time of its end; without one, the page of the list. */
export function Screen({ table, match, topic }: ScreenProps) {
  const number = Number(topic ?? 0);
  if (!match) return <GameList table={table} firstPage={number} />;
  return <GameViewer table={table} entry={{ match, finished: new Date(number) }} />;
}

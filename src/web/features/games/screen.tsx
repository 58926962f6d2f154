import type { ScreenProps } from '../../services/navigation.ts';
import { recallDraft } from '../../services/storage/drafts.ts';
import { GameScreen } from './game-screen.tsx';
import { LIST_DRAFT, ListScreen } from './list-screen.tsx';

export default function GamesScreen({ id, fields }: ScreenProps) {
  if (!id) return <ListScreen fields={fields} />;
  const list = `#/games?${recallDraft(LIST_DRAFT, String) ?? ''}`.replace(/\?$/, '');
  // Unlike `decodeURIComponent`, this never throws on an address that was cut short.
  return <GameScreen id={new URLSearchParams(`id=${id}`).get('id') ?? id} fields={fields} list={list} />;
}

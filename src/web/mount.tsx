import './styles/index.css';
import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { Computer } from './computer/computer.ts';
import { spawnWorker } from './computer/spawn.ts';
import { keepOffline, tintBrowser } from './offline/install.ts';
import { cuesOf } from './play/cues.ts';
import { cancel } from './play/flow.ts';
import { Table } from './play/table.ts';
import { App } from './screen/app.tsx';
import { catchLostFocus } from './screen/focus.ts';
import { openAudio, playSounds } from './sound.ts';
import { STORAGE_KEY, Store } from './storage/store.ts';
import { recallOwnGame, rememberOwnGame } from './storage/tab.ts';
import type { Texts } from './texts/texts.ts';

/** Starts the game in `#app`, in place of its prerendered likeness. */
export function mount(texts: Texts): void {
  const root = document.getElementById('app');
  if (!root) throw new Error('the page has no #app');
  const table = new Table(new Store(() => localStorage), new Computer(spawnWorker), recallOwnGame());
  followLinks(table);
  table.wakeComputer();

  addEventListener('storage', ({ key }) => key === STORAGE_KEY && table.followOtherTab());
  addEventListener('pageshow', ({ persisted }) => persisted && table.followOtherTab());
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) table.act(cancel);
  });
  effect(() => {
    document.documentElement.dataset.theme = table.settings.theme;
    tintBrowser(table.settings.theme);
  });
  effect(() => {
    if (table.store.saved.value.game) rememberOwnGame(table.match.id);
  });
  effect(() => {
    const cues = cuesOf(table.flow.value);
    // In a task of its own, so that a stone never waits for the audio device.
    if (untracked(() => table.settings.sound)) setTimeout(() => playSounds(cues));
  });
  effect(() => {
    if (table.store.saved.value.unfiled.length === 0) return;
    // If this fails, the games wait in the store, and My games tells of it.
    import('./archive/database.ts').then(({ fileGames }) => fileGames(table.store)).catch(() => undefined);
  });

  root.replaceChildren();
  render(<App texts={texts} table={table} />, root);
  catchLostFocus(root);
  keepOffline(texts.language);
  if (table.settings.sound && 'requestIdleCallback' in window) requestIdleCallback(openAudio);
}

function followLinks(table: Table): void {
  const dropFragment = () => history.replaceState(null, '', location.pathname + location.search);
  const open = () => {
    // Once the game is stored the fragment goes, so that a reload resumes rather than starts over.
    if (table.openLink(location.hash)) dropFragment();
  };
  // A bad link stays, to be mended, for as long as its notice does. After that no reload complains of it.
  effect(() => {
    if (!table.linkFault.value) return;
    const refused = location.hash;
    return () => {
      if (location.hash === refused && !table.linkFault.peek()) dropFragment();
    };
  });
  addEventListener('hashchange', open);
  open();
}

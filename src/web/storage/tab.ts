// Which game is this tab's own. `sessionStorage` outlives a reload, and no other tab shares it.
import { STORAGE_KEY } from './store.ts';

export function recallOwnGame(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

export function rememberOwnGame(id: string): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, id);
  } catch {
    // A reload then resumes the latest game of any tab, and offers the others.
  }
}

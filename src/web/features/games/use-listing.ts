import { useEffect, useState } from 'preact/hooks';
import { archiveChanges, archiveTroubleOf } from '../../services/archive/database.ts';
import { fileGames, type Listing, readListing } from '../../services/archive/games.ts';
import { useServices } from '../../services/context.ts';
import { sheet } from '../../services/sheets.ts';

export type ListingState = Listing | ReturnType<typeof archiveTroubleOf> | null;

/** The newest `first` games arrive before the others, so that the list opens as fast with thousands. */
export function useListing(first: number): ListingState {
  const { store } = useServices();
  const [state, setState] = useState<ListingState>(null);
  const [returns, setReturns] = useState(0);
  // An import changes the archive a hundred times, behind its sheet.
  const changes = sheet.value?.name === 'open' ? null : archiveChanges.value;

  useEffect(() => {
    let isWanted = true;
    async function read() {
      // A full disk stops the filing, but not the reading.
      await fileGames(store).catch(() => undefined);
      for (const most of state ? [undefined] : [first, undefined]) {
        const listing = await readListing(most);
        if (isWanted) setState(listing);
        if (listing.summaries.length === listing.total) return;
      }
    }
    if (changes !== null) read().catch((error) => isWanted && setState(archiveTroubleOf(error)));
    return () => {
      isWanted = false;
    };
  }, [changes, returns]);

  // Another tab may have added or deleted a game.
  useEffect(() => {
    const onReturn = () => setReturns((count) => count + 1);
    addEventListener('focus', onReturn);
    return () => removeEventListener('focus', onReturn);
  }, []);
  return state;
}

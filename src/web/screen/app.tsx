import { Stage } from '../more/stage.tsx';
import type { Table } from '../play/table.ts';
import { TextsContext } from '../texts/context.ts';
import type { Texts } from '../texts/texts.ts';
import { Header } from './header.tsx';
import { PlayScreen } from './play-screen.tsx';
import { SpellingContext } from './voice.tsx';

export function App({ texts, table }: { texts: Texts; table: Table }) {
  return (
    <TextsContext.Provider value={texts}>
      <SpellingContext.Provider value={table.settings.spelling}>
        <div class="game">
          <Stage table={table}>
            <Header table={table} />
            <PlayScreen table={table} />
          </Stage>
        </div>
      </SpellingContext.Provider>
    </TextsContext.Provider>
  );
}

import { Frame } from '../more/frame.tsx';
import { openScreen } from '../more/navigation.ts';
import { doneIn, nextToDo } from '../more/progress.ts';
import type { ScreenProps } from '../more/screens.ts';
import { Tile, Tiles } from '../more/tiles.tsx';
import { useTexts } from '../texts/context.ts';
import { ENDGAMES, goalOf, parseDrills } from './drill.ts';
import { Drilling } from './drilling.tsx';
import rows from './starts.txt?raw';
import { DRILL_TEXTS } from './texts/index.ts';

const DRILLS = parseDrills(rows);

/** `topic` is a drill's id, and `match` how far it was played; without them, the endgames are listed. */
export function Screen({ table, topic, match }: ScreenProps) {
  const words = DRILL_TEXTS[useTexts().language];
  const drillsOf = (endgame: string) => DRILLS.filter((drill) => drill.endgame === endgame);
  const drill = DRILLS.find(({ id }) => id === topic);
  if (drill) return <Drilling table={table} drill={drill} series={drillsOf(drill.endgame)} resumed={match} />;
  const done = doneIn(table.store, 'drills');
  return (
    <Frame title={words.title}>
      <div class="sheet">
        <p>{words.lead}</p>
        <Tiles>
          {ENDGAMES.map((endgame) => {
            const series = drillsOf(endgame);
            const next = nextToDo(series, done);
            return (
              <Tile
                key={endgame}
                title={words.endgames[endgame].title}
                detail={words.goals[goalOf(endgame)]}
                position={next.start}
                tally={[series.filter(({ id }) => done.has(id)).length, series.length]}
                onClick={() => openScreen('drills', { topic: next.id })}
              />
            );
          })}
        </Tiles>
      </div>
    </Frame>
  );
}

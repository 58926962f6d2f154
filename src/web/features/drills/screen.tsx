import { lineText } from '../../game-view/coach-wording.ts';
import { laterTexts } from '../../i18n/texts.ts';
import { useServices } from '../../services/context.ts';
import type { ScreenProps } from '../../services/navigation.ts';
import { doneIn, nextToDo } from '../../services/storage/progress.ts';
import { Missing } from '../../ui/missing.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import { ENDGAMES, type Endgame, goalOf, parseDrills } from './drill.ts';
import { DrillView } from './drill-view.tsx';
import rows from './starts.txt?raw';
import { drillsOf, gameOf, parseTraps, type TrapDrill } from './trap.ts';
import { TrapView } from './trap-view.tsx';
import trapRows from './traps.tsv?raw';

const DRILLS = parseDrills(rows);
const TRAPS = parseTraps(trapRows);
const TRAP_DRILLS = TRAPS.flatMap(drillsOf);

const seriesOf = (endgame: Endgame) => DRILLS.filter((drill) => drill.endgame === endgame);

export default function DrillsScreen({ id }: ScreenProps) {
  const words = laterTexts().drills;
  if (!id) return <DrillList />;
  if (id === 'traps') return <TrapList />;
  const trapDrill = TRAP_DRILLS.find((other) => other.id === id);
  if (trapDrill) return <TrapScreen drill={trapDrill} />;
  const parent = { title: words.title, href: '#/drills' };
  const drill = DRILLS.find((other) => other.id === id);
  if (!drill) return <Missing title={words.unknown} id={id} parent={parent} />;
  const series = seriesOf(drill.endgame);
  return (
    <Screen
      title={words.endgames[drill.endgame].title}
      subtitle={words.number(series.indexOf(drill) + 1, series.length)}
      parent={parent}
    >
      <DrillView drill={drill} series={series} />
    </Screen>
  );
}

function DrillList() {
  const { drills: words, traps, shell } = laterTexts();
  const done = doneIn(useServices().store, 'drills');
  return (
    <Screen title={words.title} parent={{ title: shell.tabs.learn, href: '#/learn' }}>
      <div class="page">
        <p class="lead">{words.lead}</p>
        <Tiles>
          {ENDGAMES.map((endgame) => {
            const series = seriesOf(endgame);
            const next = nextToDo(series, done);
            return (
              <Tile
                key={endgame}
                href={`#/drills/${next.id}`}
                title={words.endgames[endgame].title}
                detail={words.goals[goalOf(endgame)]}
                position={next.start}
                tally={[series.filter(({ id }) => done.has(id)).length, series.length]}
              />
            );
          })}
        </Tiles>
        <Tiles title={traps.heading}>
          <Tile
            href="#/drills/traps"
            title={traps.title}
            detail={traps.summary}
            position={gameOf(nextToDo(TRAP_DRILLS, done).trap).position}
            tally={[TRAP_DRILLS.filter(({ id }) => done.has(id)).length, TRAP_DRILLS.length]}
          />
        </Tiles>
      </div>
    </Screen>
  );
}

function TrapScreen({ drill }: { drill: TrapDrill }) {
  const words = laterTexts().traps;
  return (
    <Screen
      title={words.name(TRAPS.indexOf(drill.trap) + 1)}
      subtitle={words.roles[drill.role]}
      parent={{ title: words.title, href: '#/drills/traps' }}
    >
      <TrapView drill={drill} series={TRAP_DRILLS} />
    </Screen>
  );
}

function TrapList() {
  const { traps: words, shell } = laterTexts();
  const done = doneIn(useServices().store, 'drills');
  const next = TRAP_DRILLS.find(({ id }) => !done.has(id));
  return (
    <Screen title={words.title} parent={{ title: shell.tabs.learn, href: '#/learn' }}>
      <div class="page">
        <p class="lead">{words.lead}</p>
        <Tiles>
          {TRAPS.map((trap, index) => {
            const both = TRAP_DRILLS.filter((drill) => drill.trap === trap);
            return (
              <Tile
                key={both[0].id}
                href={`#/drills/${nextToDo(both, done).id}`}
                title={words.name(index + 1)}
                detail={lineText(trap.opening)}
                position={gameOf(trap).position}
                tally={[both.filter(({ id }) => done.has(id)).length, both.length]}
                suggested={trap === next?.trap}
              />
            );
          })}
        </Tiles>
      </div>
    </Screen>
  );
}

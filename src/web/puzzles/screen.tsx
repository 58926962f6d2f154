import { positionAfter } from '../../rules/position.ts';
import { isOneOf } from '../../rules/vocabulary.ts';
import { Frame } from '../more/frame.tsx';
import { openScreen } from '../more/navigation.ts';
import { doneIn } from '../more/progress.ts';
import type { ScreenProps } from '../more/screens.ts';
import { Tile, Tiles } from '../more/tiles.tsx';
import { dateOf } from '../records/share.ts';
import { useTexts } from '../texts/context.ts';
import { dailyPuzzle, puzzlesOf } from './collection.ts';
import { GRADES, THEMES } from './puzzle.ts';
import { SETS, Solving } from './solving.tsx';
import { PUZZLE_TEXTS } from './texts/index.ts';

/** `topic` is a set, and perhaps a puzzle's id after a space; without one, the sets are listed. */
export function Screen({ table, topic = '' }: ScreenProps) {
  const { language } = useTexts();
  const words = PUZZLE_TEXTS[language];
  const [set, id] = topic.split(' ');
  if (isOneOf(SETS, set)) return <Solving table={table} set={set} id={id} />;

  const today = dateOf(new Date(), '-');
  const daily = dailyPuzzle(today);
  const solved = doneIn(table.store, 'puzzles');
  const tileOf = (name: (typeof SETS)[number], detail?: string) => {
    const puzzles = puzzlesOf(name);
    return (
      <Tile
        key={name}
        title={words.sets[name]}
        detail={detail}
        tally={[puzzles.filter((puzzle) => solved.has(puzzle.id)).length, puzzles.length]}
        onClick={() => openScreen('puzzles', { topic: name })}
      />
    );
  };
  return (
    <Frame title={words.title}>
      <div class="sheet">
        <p>{words.lead}</p>
        <Tiles>
          <Tile
            title={words.sets.daily}
            detail={new Date().toLocaleDateString(language, {
              weekday: 'long',
              day: 'numeric',
              month: 'long',
            })}
            position={positionAfter(daily.before, daily.slip)}
            done={doneIn(table.store, 'days').has(today)}
            onClick={() => openScreen('puzzles', { topic: 'daily' })}
          />
        </Tiles>
        <Tiles title={words.byGrade}>{GRADES.map((grade) => tileOf(grade, words.grades[grade]))}</Tiles>
        <Tiles title={words.byTheme}>{THEMES.map((theme) => tileOf(theme))}</Tiles>
      </div>
    </Frame>
  );
}

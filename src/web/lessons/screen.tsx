import { Frame } from '../more/frame.tsx';
import { openScreen } from '../more/navigation.ts';
import { doneIn } from '../more/progress.ts';
import type { ScreenProps } from '../more/screens.ts';
import { Tile, Tiles } from '../more/tiles.tsx';
import { useTexts } from '../texts/context.ts';
import { FinalLesson, TaughtLesson } from './lesson.tsx';
import { LESSONS } from './lessons.ts';
import { LESSON_TEXTS } from './texts/index.ts';

/** `topic` is a lesson's id; without one, all lessons are listed. */
export function Screen({ table, topic }: ScreenProps) {
  const words = LESSON_TEXTS[useTexts().language];
  const lesson = LESSONS.find(({ id }) => id === topic);
  if (lesson) {
    const Lesson = lesson.parts[0].goals.length > 0 ? TaughtLesson : FinalLesson;
    return <Lesson table={table} lesson={lesson} />;
  }
  const done = doneIn(table.store, 'lessons');
  const next = LESSONS.find(({ id }) => !done.has(id));
  return (
    <Frame title={words.title}>
      <div class="sheet">
        <p>{words.lead}</p>
        <Tiles>
          {LESSONS.map(({ id, parts }, index) => (
            <Tile
              key={id}
              title={`${index + 1}. ${words.lessons[id].title}`}
              detail={words.lessons[id].summary}
              position={parts[0].start}
              done={done.has(id)}
              suggested={id === next?.id}
              onClick={() => openScreen('lessons', { topic: id })}
            />
          ))}
        </Tiles>
      </div>
    </Frame>
  );
}

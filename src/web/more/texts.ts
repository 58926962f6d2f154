import type { Language } from '../language.ts';
import type { Words } from '../texts/texts.ts';

type Row = readonly [title: string, summary: string];

export interface MoreTexts {
  readonly back: string;
  readonly done: string;
  readonly typing: string;
  readonly exercise: Words<'right' | 'wrong' | 'hint' | 'next' | 'again'> & {
    readonly misses: Words<'move' | 'capture'>;
    look(points: string): string;
    /** Why no more turns are taken, and which button goes on. */
    over(button: string): string;
  };
  readonly rows: Readonly<Record<'lessons' | 'puzzles' | 'drills' | 'review' | 'analysis' | 'archive', Row>>;
}

export const MORE_TEXTS: Readonly<Record<Language, MoreTexts>> = {
  tr: {
    back: 'Geri',
    done: 'tamamlandı',
    typing: 'Hamleni yaz, tahtayı ekran okuyucuyla dinle',
    exercise: {
      right: 'Doğru!',
      wrong: 'Bu hamle olmaz',
      hint: 'İpucu',
      next: 'Sıradaki',
      again: 'Baştan',
      misses: { move: 'O hamle değil. Bir daha dene.', capture: 'Üçlü doğru, ama başka bir taş almalısın.' },
      look: (points) => `Şuraya bak: ${points}.`,
      over: (button) => `Burada oynanacak hamle kalmadı. Devam etmek için: ${button}.`,
    },
    rows: {
      lessons: ['Dersler', 'Kısa adımlarla sıfırdan ilk galibiyete'],
      puzzles: ['Bulmacalar', 'Kazandıran ya da kurtaran hamleyi bul'],
      drills: ['Oyun sonu', 'Usta’ya karşı az taşla alıştırma yap'],
      review: ['İnceleme', 'Bu oyunun hataları ve daha iyi hamleler'],
      analysis: ['Analiz tahtası', 'Hamleleri dene, taşları istediğin gibi diz'],
      archive: ['Oyunlarım', 'Biten oyunların ve yedeğin'],
    },
  },
  en: {
    back: 'Back',
    done: 'done',
    typing: 'Play by typing, or with a screen reader',
    exercise: {
      right: 'Right!',
      wrong: 'Not this turn',
      hint: 'Hint',
      next: 'Next',
      again: 'Start again',
      misses: {
        move: 'That was not it. Try another turn.',
        capture: 'The right mill, but take another stone.',
      },
      look: (points) => `Look at ${points}.`,
      over: (button) => `There is no turn left to play here. To go on: ${button}.`,
    },
    rows: {
      lessons: ['Lessons', 'From nothing to a first win, in short steps'],
      puzzles: ['Puzzles', 'Find the turn that wins or saves the game'],
      drills: ['Endgame drills', 'Practise finishing against Master'],
      review: ['Review', 'This game’s mistakes, and the better turns'],
      analysis: ['Analysis board', 'Try turns, or set up a position'],
      archive: ['My games', 'Your finished games and your backup'],
    },
  },
  de: {
    back: 'Verlassen',
    done: 'geschafft',
    typing: 'Per Tastatur oder mit Screenreader spielen',
    exercise: {
      right: 'Richtig!',
      wrong: 'Dieser Zug nicht',
      hint: 'Tipp',
      next: 'Weiter',
      again: 'Von vorn',
      misses: {
        move: 'Das war es nicht. Versuch einen anderen Zug.',
        capture: 'Richtige Mühle, aber der falsche Stein.',
      },
      look: (points) => `Schau auf ${points}.`,
      over: (button) => `Hier ist kein Zug mehr zu spielen. So geht es weiter: ${button}.`,
    },
    rows: {
      lessons: ['Lektionen', 'In kleinen Schritten zum ersten Sieg'],
      puzzles: ['Aufgaben', 'Finde den Zug, der gewinnt oder rettet'],
      drills: ['Endspiele', 'Übe den Schluss gegen den Meister'],
      review: ['Auswertung', 'Fehler dieser Partie und bessere Züge'],
      analysis: ['Analysebrett', 'Züge ausprobieren, Stellungen aufbauen'],
      archive: ['Meine Partien', 'Deine beendeten Partien und die Sicherung'],
    },
  },
};

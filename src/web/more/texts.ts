import type { Language } from '../language.ts';

type Row = readonly [title: string, summary: string];

export interface MoreTexts {
  readonly back: string;
  readonly rows: Readonly<Record<string, Row>>;
}

export const MORE_TEXTS: Readonly<Record<Language, MoreTexts>> = {
  tr: {
    back: 'Geri',
    rows: {
      review: ['İnceleme', 'Bu oyunun hataları ve daha iyi hamleler'],
      analysis: ['Analiz tahtası', 'Hamleleri dene, taşları istediğin gibi diz'],
    },
  },
  en: {
    back: 'Back',
    rows: {
      review: ['Review', 'This game’s mistakes, and the better turns'],
      analysis: ['Analysis board', 'Try turns, or set up a position'],
    },
  },
  de: {
    back: 'Zurück',
    rows: {
      review: ['Auswertung', 'Fehler dieser Partie und bessere Züge'],
      analysis: ['Analysebrett', 'Züge ausprobieren, Stellungen aufbauen'],
    },
  },
};

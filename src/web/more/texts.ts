import type { Language } from '../language.ts';

type Row = readonly [title: string, summary: string];

export interface MoreTexts {
  readonly back: string;
  readonly rows: Readonly<Record<string, Row>>;
}

export const MORE_TEXTS: Readonly<Record<Language, MoreTexts>> = {
  tr: {
    back: 'Geri',
    rows: {},
  },
  en: {
    back: 'Back',
    rows: {},
  },
  de: {
    back: 'Zurück',
    rows: {},
  },
};

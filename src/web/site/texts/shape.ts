import type { Level, VariantName } from '../../../rules/vocabulary.ts';

/** A heading and its paragraph. Backticks in a paragraph mark code. */
export type Topic = readonly [title: string, text: string];

interface Section<Name extends string> {
  readonly title: string;
  readonly topics: Readonly<Record<Name, Topic>>;
}

interface Lead {
  readonly lead: string;
}

/** Everything that the page says outside the game. Topics appear in the order in which they are written. */
export interface SiteTexts {
  readonly locale: string;
  readonly title: string;
  readonly description: string;
  readonly noScript: string;
  readonly diagram: Readonly<Record<'white' | 'black' | 'from' | 'to' | 'mill' | 'marked' | 'taken', string>>;
  readonly rules: Lead & Section<'placing' | 'mill' | 'sliding' | 'flying' | 'win' | 'draw'>;
  readonly variants: Lead & Section<Exclude<VariantName, 'nine'>>;
  readonly controls: Section<
    'pointer' | 'keyboard' | 'undo' | 'settings' | 'coach' | 'learn' | 'share' | 'open'
  >;
  readonly levels: Lead & Section<Level>;
  readonly strategy: Section<'junctions' | 'fork' | 'runningMill' | 'blocking' | 'patience' | 'perfectPlay'>;
  readonly limits: Section<'drawRules' | 'count' | 'computer'>;
  readonly privacy: Section<'saving' | 'score' | 'nothingSent'>;
  readonly faq: Section<'howToPlay' | 'rules' | 'flying' | 'takingFromMill' | 'offline' | 'free'>;
  readonly sources: Readonly<Record<'title' | 'gasser' | 'wikipedia', string>>;
  readonly updated: string;
}

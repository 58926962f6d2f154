import type { RecordErrorCode } from '../../../notation/record-error.ts';
import type { Texts } from '../../texts/texts.ts';

type Words<Key extends string> = Readonly<Record<Key, string>>;

/** The game's own texts word illegal turns and positions. */
type OwnFault = Exclude<RecordErrorCode, keyof Texts['refusals'] | keyof Texts['link']['positions']>;

export interface RecordTexts extends Words<'title' | 'opened'> {
  readonly share: Words<
    'title' | 'help' | 'link' | 'copy' | 'download' | 'linkCopied' | 'recordCopied' | 'refused' | 'byHand'
  > & { downloading(name: string): string };
  readonly open: Words<
    'title' | 'field' | 'placeholder' | 'pick' | 'open' | 'reading' | 'unreadable' | 'more'
  > & {
    line(number: number): string;
    turn(number: number): string;
    game(number: number): string;
    choose(count: number): string;
    legalPart(turns: number): string;
    legalAs(variant: string): string;
    asVariant(variant: string): string;
  };
  readonly faults: Words<OwnFault>;
  readonly notes: Words<
    'open-capture' | 'variations-skipped' | 'custom-rules' | 'longer-limit' | 'agreed'
  > & {
    pastDraw(turn: number): string;
    resigned(result: string): string;
    resultDiffers(result: string): string;
    textSkipped(line: number): string;
  };
}

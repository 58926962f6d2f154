import type { Column } from '../../play/score.ts';
import type { Words } from '../../texts/texts.ts';
import type { BackupFault } from '../backup.ts';

export interface ArchiveTexts
  extends Words<
    | 'title'
    | 'none'
    | 'newer'
    | 'older'
    | 'unreadable'
    | 'unavailable'
    | 'newerDatabase'
    | 'failed'
    | 'download'
    | 'delete'
    | 'deleteQuestion'
  > {
  readonly results: Words<Column>;
  games(count: number): string;
  readonly backup: Words<
    'title' | 'kept' | 'export' | 'import' | 'erase' | 'eraseQuestion' | 'erased' | 'working' | 'notSaved'
  > & {
    readonly faults: Words<BackupFault>;
    exported(name: string): string;
    imported(games: number): string;
    skipped(games: number): string;
  };
}

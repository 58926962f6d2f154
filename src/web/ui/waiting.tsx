import { laterTexts } from '../i18n/texts.ts';

export function LoadFailure({ retry }: { retry(): void }) {
  const { puzzles, shell } = laterTexts();
  return (
    <>
      <div class="notice alert" role="alert">
        <p>{puzzles.failed}</p>
      </div>
      <button type="button" class="button primary" onClick={retry}>
        {shell.loading.retry}
      </button>
    </>
  );
}

/** Stands in place of a puzzle that has not arrived. */
export function Waiting({ retry }: { retry?(): void }) {
  return (
    <div class="page">
      {retry ? <LoadFailure retry={retry} /> : <p class="lead">{laterTexts().puzzles.loading}</p>}
    </div>
  );
}

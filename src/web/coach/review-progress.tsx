import { useLayoutEffect, useRef } from 'preact/hooks';
import { addStyles } from '../more/styles.ts';
import { useTexts } from '../texts/context.ts';
import css from './progress.css?inline';
import type { Reviewing } from './reviewing.ts';
import { useCoachTexts } from './texts/index.ts';

addStyles(css);

/** How far a review has come, and the one button that stops it, resumes it or tries it again. */
export function ReviewProgress({ review, total }: { review: Reviewing; total: number }) {
  const { loading } = useTexts();
  const { review: words, failed } = useCoachTexts();
  const stage = review.stage.value;
  const done = review.turns.value.length;
  const focused = useRef(false);
  useLayoutEffect(() => {
    // The button goes by itself when the review is ready, and must not take the focus with it.
    if (stage !== 'done' || !focused.current || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('.graph input')?.focus({ preventScroll: true });
  }, [stage]);
  if (stage === 'done') return null;
  return (
    <div class="review-progress">
      {stage === 'failed' ? (
        <p role="alert">{failed}</p>
      ) : (
        <label>
          {`${words[stage]} ${done} / ${total}`}
          <progress value={done} max={total} />
        </label>
      )}
      <button
        type="button"
        class="button"
        onFocus={() => (focused.current = true)}
        onClick={() => (stage === 'running' ? review.stop() : review.run())}
      >
        {{ running: words.stop, stopped: words.resume, failed: loading.retry }[stage]}
      </button>
    </div>
  );
}

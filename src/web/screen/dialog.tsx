import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useTexts } from '../texts/context.ts';

interface DialogProps {
  title: string;
  children: ComponentChildren;
  onClose(): void;
}

/** A modal dialog, open for as long as it is drawn. Any submit button inside closes it and returns the focus. */
export function Dialog({ title, children, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function onClosed() {
    // Chromium gives a field its focus back but leaves the caret where the mouse put it, so no key would arrive.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    onClose();
  }
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} closedby="any" onClose={onClosed}>
      <form method="dialog">
        <h2 id={titleId}>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}

export interface Question {
  readonly text: string;
  readonly yes: string;
  onYes(): void;
}

export function Confirmation({ question, onClose }: { question: Question; onClose(): void }) {
  return (
    <Dialog title={question.text} onClose={onClose}>
      <div class="dialog-buttons">
        <button type="submit" class="button">
          {useTexts().actions.cancel}
        </button>
        <button type="submit" class="button primary" onClick={question.onYes}>
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}

import type { ComponentChildren } from 'preact';
import { addStyles } from '../more/styles.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useCoachTexts } from './texts/index.ts';
import css from './tools.css?inline';

addStyles(css);

/** Paths on the icons' grid, kept out of the first load. */
const ICONS = {
  error: 'M12 4 21 20H3zM12 10v4m0 3v.01',
  better: 'm12 4 2.5 5.2 5.6.8-4 4 .9 5.6-5-2.7-5 2.7.9-5.6-4-4 5.6-.8z',
  analysis: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
  setUp: 'm4 20 1-4L16.5 4.5l3 3L8 19zM14 7l3 3',
  play: 'M7 5v14l12-7z',
  skip: 'm5 6 6 6-6 6m7-12 6 6-6 6',
  clear: 'M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13',
};

interface ToolProps {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function Tool({ icon, ...button }: ToolProps) {
  return <IconButton icon={{ path: ICONS[icon] }} {...button} />;
}

interface ToolsProps {
  /** Puts a step back and a step forward first, where a thumb finds them under the board. */
  steps?: { shown: number; last: number; onShow(turnCount: number): void };
  children: ComponentChildren;
}

export function Tools({ steps, children }: ToolsProps) {
  const { previous, next } = useCoachTexts();
  return (
    <div class="toolbar coach-tools">
      {steps && (
        <>
          <IconButton
            icon="previous"
            label={previous}
            disabled={steps.shown === 0}
            onClick={() => steps.onShow(steps.shown - 1)}
          />
          <IconButton
            icon="next"
            label={next}
            disabled={steps.shown === steps.last}
            onClick={() => steps.onShow(steps.shown + 1)}
          />
        </>
      )}
      {children}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';
import css from './frame.css?inline';
import { visit } from './navigation.ts';
import { addStyles } from './styles.ts';
import { MORE_TEXTS } from './texts.ts';

addStyles(css);

interface FrameProps {
  title: string;
  /** In small letters under the title. */
  subtitle?: string;
  /** On a screen with a board, the button that follows the title. */
  tool?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen's title and its way back. The title takes the focus, so that the new screen is announced. */
export function Frame({ title, subtitle, tool, children }: FrameProps) {
  const { language, actions, title: game } = useTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const before = document.title;
    document.title = `${title} · ${game}`;
    return () => {
      document.title = before;
    };
  }, [title]);
  return (
    <>
      <header class="header screen-header">
        <h1 ref={heading} tabIndex={-1} aria-describedby={tool ? 'status' : undefined}>
          {title}
          {subtitle && <small> {subtitle}</small>}
        </h1>
        {tool}
        <IconButton
          icon="previous"
          label={visit.value?.depth === 1 ? actions.backToGame : MORE_TEXTS[language].back}
          onClick={() => history.back()}
        />
      </header>
      {children}
    </>
  );
}

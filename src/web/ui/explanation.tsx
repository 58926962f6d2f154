import './explanation.css';
import type { ComponentChildren } from 'preact';

interface ExplanationProps {
  title?: string;
  text: string;
  /** Lines in small letters. */
  asides?: readonly (string | false)[];
  children?: ComponentChildren;
}

/** A card of prose beside a board. */
export function Explanation({ title, text, asides = [], children }: ExplanationProps) {
  return (
    <section class="card explanation">
      {title && <h2>{title}</h2>}
      <p>{text}</p>
      {asides.map((aside) => aside && <small key={aside}>{aside}</small>)}
      {children}
    </section>
  );
}

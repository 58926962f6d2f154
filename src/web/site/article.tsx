import type { ComponentChildren } from 'preact';
import { Diagram, DiagramParts } from './diagram.tsx';
import { EXAMPLES, type Example } from './examples.ts';
import type { SiteTexts, Topic } from './texts/shape.ts';

const SECTIONS = ['rules', 'variants', 'controls', 'levels', 'strategy', 'limits', 'privacy', 'faq'] as const;
type SectionName = (typeof SECTIONS)[number];

const DIAGRAMS: Partial<Record<SectionName, Record<string, Example>>> = {
  rules: EXAMPLES,
  variants: EXAMPLES,
  strategy: EXAMPLES,
};

/** Everything below the game. It is rendered when the site is built, and ships as HTML alone. */
export function Article({ texts, updated }: { texts: SiteTexts; updated: Date }) {
  const date = new Intl.DateTimeFormat(texts.locale, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <article id="about">
      <DiagramParts />
      {SECTIONS.map((name) => (
        <Section name={name} texts={texts} />
      ))}
      <Sources texts={texts.sources} />
      <p class="about-updated">
        {texts.updated}: <time dateTime={updated.toISOString().slice(0, 10)}>{date.format(updated)}</time>
      </p>
    </article>
  );
}

function Section({ name, texts }: { name: SectionName; texts: SiteTexts }) {
  const section = texts[name];
  return (
    <section class={`about-${name}`}>
      <h2>{section.title}</h2>
      {'lead' in section && <p class="about-lead">{section.lead}</p>}
      <div class="about-topics">
        {Object.entries<Topic>(section.topics).map(([key, [title, text]]) => {
          const example = DIAGRAMS[name]?.[key];
          return (
            <div class={example && 'about-example'}>
              <h3>{title}</h3>
              {example && <Diagram example={example} texts={texts.diagram} />}
              <p>{markUp(text, name === 'controls' ? 'kbd' : 'code')}</p>
            </div>
          );
        })}
      </div>
    </section>
  );
}

function markUp(text: string, Tag: 'kbd' | 'code'): ComponentChildren {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <Tag>{part}</Tag> : part));
}

function Sources({ texts }: { texts: SiteTexts['sources'] }) {
  return (
    <section class="about-sources">
      <h2>{texts.title}</h2>
      <ul>
        <li>
          <span lang="en">
            Ralph Gasser,{' '}
            <a href="https://library.slmath.org/books/Book29/files/gasser.pdf">Solving Nine Men’s Morris</a>,{' '}
            <cite>Games of No Chance</cite>, MSRI Publications 29, 1996.
          </span>{' '}
          {texts.gasser}
        </li>
        <li>
          <span lang="tr">
            Vikipedi (Wikipedia), <a href="https://tr.wikipedia.org/wiki/Dokuz_ta%C5%9F">Dokuz taş</a>.
          </span>{' '}
          {texts.wikipedia}
        </li>
      </ul>
    </section>
  );
}

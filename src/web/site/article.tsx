import type { ComponentChildren } from 'preact';
import { Diagram, DiagramParts } from './diagram.tsx';
import { EXAMPLES, type Example } from './examples.ts';
import type { ArticleTexts } from './texts.ts';

const SECTIONS = ['rules', 'variants', 'controls', 'levels', 'strategy', 'limits', 'privacy', 'faq'] as const;
type SectionName = (typeof SECTIONS)[number];

const DIAGRAMS: Partial<Record<SectionName, Record<string, Example>>> = {
  rules: EXAMPLES,
  variants: EXAMPLES,
  strategy: EXAMPLES,
};

/** Everything below the game. It is rendered when the site is built, and ships as HTML alone. */
export function Article({ texts, updated }: { texts: ArticleTexts; updated: Date }) {
  const date = new Intl.DateTimeFormat(texts.locale, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <article id="about">
      <DiagramParts />
      {SECTIONS.map((name) => (
        <Section name={name} texts={texts} />
      ))}
      {/* Right after the questions, so that their second copy compresses to next to nothing. */}
      <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: faqData(texts) }} />
      <Sources texts={texts.sources} />
      <p class="about-updated">
        {texts.updated}: <time dateTime={updated.toISOString().slice(0, 10)}>{date.format(updated)}</time>
      </p>
    </article>
  );
}

function Section({ name, texts }: { name: SectionName; texts: ArticleTexts }) {
  const section = texts[name];
  return (
    <Fold name={name} title={section.title}>
      {'lead' in section && <p class="about-lead">{section.lead}</p>}
      <div class="about-topics">
        {Object.entries<string[]>(section.topics).map(([key, [title, text]]) => {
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
    </Fold>
  );
}

/** The rules stand open, and every other section opens at a tap. */
function Fold({ name, title, children }: { name: string; title: string; children: ComponentChildren }) {
  return (
    <details class={`about-${name}`} open={name === 'rules'}>
      <summary>
        <h2>{title}</h2>
      </summary>
      {children}
    </details>
  );
}

function faqData({ locale, faq }: ArticleTexts): string {
  const data = {
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    inLanguage: locale,
    mainEntity: Object.values(faq.topics).map(([name, text]) => ({
      '@type': 'Question',
      name,
      acceptedAnswer: { '@type': 'Answer', text },
    })),
  };
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

function markUp(text: string, Tag: 'kbd' | 'code'): ComponentChildren {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <Tag>{part}</Tag> : part));
}

function Sources({ texts }: { texts: ArticleTexts['sources'] }) {
  return (
    <Fold name="sources" title={texts.title}>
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
    </Fold>
  );
}

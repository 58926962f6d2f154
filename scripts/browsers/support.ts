/** The oldest browsers that the page supports. The build rewrites newer syntax for them, in scripts and in CSS. */
export const OLDEST_BROWSERS = ['chrome100', 'firefox115', 'safari15.4', 'ios15.4'];

// What one of them lacks, and the build cannot rewrite. The type checker finds most built-ins earlier,
// but it does not look into libraries, and it has only today's types for the DOM.

const IN_SCRIPTS: Record<string, RegExp> = {
  'a lookbehind': /\(\?<[=!]/,
  'a copying array method': /\.(toSorted|toReversed|toSpliced)\(/,
  'a newer static method':
    /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|URL\.(canParse|parse)|AbortSignal\.(any|timeout))\(/,
  'a newer method of the DOM': /\.(requestSubmit|showPicker|checkVisibility|showPopover)\(/,
  'a newer class': /\bnew (CSSStyleSheet|Intl\.Segmenter|(Dec|C)ompressionStream)\b/,
};

const IN_STYLES: Record<string, RegExp> = {
  'the :has selector': /:has\(/,
  'a newer colour function': /\b(color-mix|light-dark)\(/,
  'a container query': /@container\b|\dcq(w|h|i|b|min|max)\b/,
  'a transform as its own property': /[{;]\s*(translate|scale|rotate)\s*:/,
  subgrid: /:\s*subgrid\b/,
  // A block that opens inside one whose head is no at-rule. Within @keyframes, such blocks have none inside.
  nesting: /(^|[{};])\s*[^@{};\s][^{};]*\{[^{}]*\{/,
};

const CSS_TEXTS = /\/\*.*?\*\/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/gs;

/** What a built file uses that one of the oldest browsers lacks, each with the text around it. */
export function findUnsupported(name: string, content: string): string[] {
  const isStyle = name.endsWith('.css');
  const code = isStyle ? content.replace(CSS_TEXTS, '') : content;
  return Object.entries(isStyle ? IN_STYLES : IN_SCRIPTS).flatMap(([feature, pattern]) => {
    const at = code.search(pattern);
    return at < 0 ? [] : `${name} has ${feature}: ${code.slice(Math.max(0, at - 20), at + 60)}`;
  });
}

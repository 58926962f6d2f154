/**
 * Takes a lazy part's CSS, imported with `?inline`. It travels inside the script because a style sheet that
 * failed to arrive could not be retried, and it is adopted because the page's policy allows no `<style>`.
 */
export function addStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

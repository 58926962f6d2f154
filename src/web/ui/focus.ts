/** When the control with the focus vanishes or is disabled, as Rematch does, hands the focus to the nearest stop. */
export function catchLostFocus(root: HTMLElement): void {
  let last: Element | undefined;
  root.addEventListener('focusin', ({ target }) => {
    last = target as Element;
  });

  function rescue() {
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    const lost = [document.body, last].includes(document.activeElement ?? last);
    last = undefined;
    if (!lost) return;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    (find('dialog[open] button') ?? find('[data-point][tabindex="0"]') ?? find('h1'))?.focus({
      preventScroll: true,
    });
  }

  // A task later, so that a part that knows a better place for the focus comes first.
  new MutationObserver(() => setTimeout(rescue)).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}

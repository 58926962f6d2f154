/** Whether the text is now on the clipboard. `within` is the open dialog, outside which nothing can be selected. */
export async function copyText(text: string, within: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, within);
  }
}

/** A page that comes over plain HTTP, as in a classroom, has no `navigator.clipboard`. */
function copyBySelection(text: string, within: Element): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  within.append(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/** Offers a link through the device's own share sheet. `copy` stands in if that fails, but not if the player closes it. */
export function shareLink(title: string, url: string, copy: () => void, onSent?: () => void): void {
  navigator.share({ title, url }).then(onSent, (error) => error?.name === 'AbortError' || copy());
}

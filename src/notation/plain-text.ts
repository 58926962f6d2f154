/** Someone's text on one line, without the characters that steer a terminal or the direction of writing. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff]+/gu, ' ');
}

/** Like `plainText`, but it keeps its line breaks, and has no space around it. */
export function plainLines(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  return text.replace(/[^\n]+/g, (line) => plainText(line.replace(/\r$/, ''))).trim();
}

/** Someone's text on one line, without the characters that steer a terminal or the direction of writing. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}

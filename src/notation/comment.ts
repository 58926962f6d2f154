import { plainLines } from './plain-text.ts';

// PGN has no escape inside a comment, and other programs wrap its lines as they like. So braces and line breaks are
// written as HTML writes characters, which those programs pass on unharmed.

export function makeComment(text: string): string {
  return `{${text.replace(/[{}\n]|&(?=#\d)/g, (sign) => `&#${sign.charCodeAt(0)};`)}}`;
}

/** `written` is what stands between the braces. */
export function parseComment(written: string): string {
  if (!/[\n&]/.test(written)) return plainLines(written);
  const oneLine = written.replaceAll('\n', ' ');
  return plainLines(oneLine.replace(/&#(10|38|123|125);/g, (_, code) => String.fromCharCode(Number(code))));
}

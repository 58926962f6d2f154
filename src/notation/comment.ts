import { plainLines } from './plain-text.ts';

// PGN has no escape inside a comment, and other programs wrap its lines as they like. So braces and line breaks are
// written as HTML writes characters, which those programs pass on unharmed.

export function makeComment(text: string): string {
  if (!/[{}\n&]/.test(text)) return `{${text}}`;
  // Piece by piece, since a replacement holds all its matches in memory at once.
  const pieces = text.replace(/&(?=#\d)/g, '&#38;').match(/.{1,10000}/gs) ?? [];
  return `{${pieces.map((piece) => piece.replace(/[{}\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)).join('')}}`;
}

/** `written` is what stands between the braces. */
export function parseComment(written: string): string {
  if (!/[\n&]/.test(written)) return plainLines(written);
  const oneLine = written.replaceAll('\n', ' ');
  return plainLines(oneLine.replace(/&#(10|38|123|125);/g, (_, code) => String.fromCharCode(Number(code))));
}

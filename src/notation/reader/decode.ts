import { MOST_BYTES, MOST_MEGABYTES } from '../limits.ts';
import { RecordError } from '../record-error.ts';

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const BLOCK = 16_384;
const MOST_PARTS = 1000;

/** The lines of a text or of a file, whatever its encodings and line ends. */
export function linesOf(input: string | Uint8Array): string[] {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new RecordError({ code: 'not-text', message: 'a record is a string or a Uint8Array' });
  }
  if (input.length > MOST_BYTES) {
    throw new RecordError({ code: 'too-large', message: `the record is larger than ${MOST_MEGABYTES} MB` });
  }
  const text = typeof input === 'string' ? input : decode(input);
  if (text.includes('\0')) {
    throw new RecordError({ code: 'not-text', message: 'this is not a text file; save it as text or CSV' });
  }
  // Files that were joined keep their byte-order marks in the middle.
  const unmarked = text.replaceAll('\ufeff', '').replace(/^ï»¿/gm, '');
  return unmarked.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').split('\n');
}

/** Files that were joined may each have another encoding. */
function decode(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let rest = bytes; rest.length > 0; ) {
    const wide = wideForm(rest);
    const end = parts.length > MOST_PARTS ? rest.length : wide ? endOfWide(rest, wide) : endOfNarrow(rest);
    const part = rest.subarray(0, end);
    parts.push(wide ? new TextDecoder(wide).decode(part) : decodeNarrow(part));
    rest = rest.subarray(end);
  }
  return parts.join('');
}

function wideForm(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows by the zero halves of its Latin characters.
  const start = bytes.subarray(0, endOfNarrow(bytes.subarray(0, 256)));
  const zeros = [0, 1].map((half) => start.filter((byte, index) => byte === 0 && index % 2 === half).length);
  if (Math.max(...zeros) <= start.length / 4) return null;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

/** At the next mark of UTF-16, which a zero half follows soon. */
function endOfNarrow(bytes: Uint8Array): number {
  for (let at = 1; at < bytes.length - 1; at++) {
    const isMark = bytes[at] >= 0xfe && bytes[at] + bytes[at + 1] === 0xff + 0xfe;
    if (isMark && (bytes[at + 3] === 0 || bytes[at + 2] === 0 || bytes[at + 5] === 0)) return at;
  }
  return bytes.length;
}

/** After the first line that is followed by a whole line without zero halves. */
function endOfWide(bytes: Uint8Array, form: string): number {
  const [low, high] = form === 'utf-16le' ? [0, 1] : [1, 0];
  for (let at = 0; at < bytes.length - 2; at += 2) {
    if (bytes[at + low] !== NEWLINE || bytes[at + high] !== 0) continue;
    const zero = bytes.indexOf(0, at + 2);
    if (zero >= 0 && zero < at + 16) continue;
    if (zero < 0 || bytes.subarray(at + 2, zero - 1).includes(NEWLINE)) return at + 2;
  }
  return bytes.length;
}

/** Block by block, so that the lines of both encodings are never all in memory. */
function decodeNarrow(bytes: Uint8Array): string {
  const blocks: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end =
      bytes.indexOf(NEWLINE, start + BLOCK) + 1 || bytes.indexOf(RETURN, start + BLOCK) + 1 || bytes.length;
    blocks.push(decodeLines(bytes.subarray(start, end)));
    start = end;
  }
  return blocks.join('');
}

/** Each line is UTF-8 if it can be, and else Turkish Windows, which has German's letters where Western Windows does. */
function decodeLines(bytes: Uint8Array): string {
  const unicode = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!unicode.includes('\ufffd')) return unicode;
  const windows = new TextDecoder('windows-1254').decode(bytes);
  const end = unicode.includes('\n') ? '\n' : '\r';
  const lines = unicode.split(end);
  for (let index = 0, start = 0; index < lines.length; index++) {
    const stop = index === lines.length - 1 ? windows.length : windows.indexOf(end, start);
    if (lines[index].includes('\ufffd')) {
      const other = windows.slice(start, stop);
      // A line may hold the replacement character itself, rightly encoded.
      if (!other.includes('ï¿½')) lines[index] = other;
    }
    start = stop + 1;
  }
  return lines.join(end);
}

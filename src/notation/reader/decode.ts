import { MOST_BYTES, MOST_MEGABYTES } from '../limits.ts';
import { RecordError } from '../record-error.ts';

/** The lines of a text or of a file, whatever its encoding and line ends. */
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
  return text.replace(/\ufeff|ï»¿/g, '').split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(unicodeForm(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Turkish Windows. It has German's letters in the same places as Western Windows.
    return new TextDecoder('windows-1254').decode(bytes);
  }
}

function unicodeForm(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows by the zero halves of its Latin characters.
  const start = bytes.subarray(0, 1024);
  const zeros = [0, 1].map((half) => start.filter((byte, index) => byte === 0 && index % 2 === half).length);
  if (Math.max(...zeros) <= start.length / 4) return 'utf-8';
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

/** Every refusal of bad input. Programs test `code`; `message` names the cause in English. */
export class DokuzTasError<Code extends string = string> extends Error {
  override readonly name: string = 'DokuzTasError';
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

const LONGEST_QUOTE = 40;

/** Someone's text, made short and free of control characters, so that a message can repeat it safely. */
export function quote(text: unknown): string {
  const whole = String(text);
  const start = whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole;
  return `"${start.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd')}"`;
}

import { texts } from '../i18n/texts.ts';
import { useServices } from '../services/context.ts';

/** A text for the ear: turns in words, not in notation, and columns in the spelling alphabet if that is chosen. */
export function inWords(text: string, spelling: boolean): string {
  const { speech } = texts().game;
  return text
    .replace(/([a-g]\d) (?=[a-g]\d)/g, '$1, ')
    .replace(/([a-g]\d)-([a-g]\d)(x[a-g]\d)?/g, (_, from, to, take = '') => speech.slide(from, to) + take)
    .replace(/x([a-g]\d)/g, (_, point) => `, ${speech.taking(point)}`)
    .replace(/\b[a-g](?=\d)/g, (file) => (spelling ? `${speech.alphabet['abcdefg'.indexOf(file)]} ` : file));
}

/** Turns a text into what a screen reader should say of it. */
export function useVoice(): (text: string) => string {
  const { spelling } = useServices().store.settings.value;
  return (text) => inWords(text, spelling);
}

/** A text that may name points. The eye always gets it as it is; the ear gets the spelling alphabet, if chosen. */
export function Spelt({ text }: { text: string }) {
  const shown = text.includes(' ') ? withWholeTurns(text) : text;
  return useServices().store.settings.value.spelling ? (
    <>
      <span aria-hidden="true">{shown}</span>
      <span class="unseen">{inWords(text, true)}</span>
    </>
  ) : (
    shown
  );
}

/** In a sentence, a browser would break the line after a turn's hyphen. */
function withWholeTurns(sentence: string) {
  return sentence
    .split(/([a-g]\d-[a-g]\d)/)
    .map((part, index) => (index % 2 ? <span class="unbroken">{part}</span> : part));
}

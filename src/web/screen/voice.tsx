import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { inWords } from '../play/words.ts';
import { useTexts } from '../texts/context.ts';

/** Whether the player has chosen the spelling alphabet. */
export const SpellingContext = createContext<boolean | undefined>(false);

/** Turns a text into what a screen reader should say of it. */
export function useVoice(): (text: string) => string {
  const texts = useTexts();
  const spelling = useContext(SpellingContext);
  return (text) => inWords(texts, text, spelling);
}

/** A text that may name points. The eye always gets it as it is; the ear gets the spelling alphabet, if chosen. */
export function Spelt({ text }: { text: string }) {
  const voice = useVoice();
  return useContext(SpellingContext) ? (
    <>
      <span aria-hidden="true">{text}</span>
      <span class="unseen">{voice(text)}</span>
    </>
  ) : (
    text
  );
}

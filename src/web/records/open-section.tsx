import { useEffect, useRef, useState } from 'preact/hooks';
import { MOST_BYTES } from '../../notation/limits.ts';
import type { Match } from '../play/match.ts';
import { linkFaultText } from '../play/words.ts';
import { parseStoredMatch } from '../storage/stored-match.ts';
import { useTexts } from '../texts/context.ts';
import { GameChoice } from './game-choice.tsx';
import type { GameSummary, Reading, ReadingRequest, RecordRefusal } from './reading.ts';
import { RECORD_TEXTS } from './texts/index.ts';
import { useReader } from './use-reader.ts';
import { noteText, placeOf, reasonOf } from './wording.ts';

interface OpenSectionProps {
  file?: File;
  onOpen(match: Match, notes: string[]): void;
}

interface Trouble {
  readonly place: string;
  readonly reason: string;
  /** Ways to open something all the same, each as a button's label and what it does. */
  readonly offers: [string, () => void][];
}

export function OpenSection({ file, onOpen }: OpenSectionProps) {
  const texts = useTexts();
  const { open: words } = RECORD_TEXTS[texts.language];
  const [games, setGames] = useState<readonly GameSummary[] | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const reader = useReader(show);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => void readFile(file), [file]);
  useEffect(() => void alert.current?.scrollIntoView({ block: 'nearest' }), [trouble]);

  function show(reading: Reading | null) {
    if (!reading) {
      setGames(null);
      complain(texts.loading.failed);
    } else if (reading.kind === 'several') setGames(reading.games);
    else if (reading.kind === 'refused') setTrouble(troubleOf(reading));
    else if (reading.kind === 'bad-link') complain(linkFaultText(texts, reading.fault));
    else {
      const notes = reading.notes.map((note) => noteText(texts, note));
      onOpen(parseStoredMatch(reading.match), notes);
    }
  }

  function complain(reason: string, place = '') {
    setTrouble({ place, reason, offers: [] });
  }

  function troubleOf(refusal: RecordRefusal): Trouble {
    const { index, legalPart, suggestedVariant: variant } = refusal;
    const offers: Trouble['offers'] = [];
    if (variant) offers.push([words.asVariant(texts.variants[variant]), () => ask({ index, variant })]);
    if (legalPart) {
      offers.push([words.legalPart(legalPart.turns.length), () => onOpen(parseStoredMatch(legalPart), [])]);
    }
    const hint = variant ? ` ${words.legalAs(texts.variants[variant])}` : '';
    return { place: placeOf(texts, refusal), reason: reasonOf(texts, refusal) + hint, offers };
  }

  function ask(wanted: ReadingRequest) {
    setTrouble(null);
    reader.request(wanted);
  }

  function read(input: string | Uint8Array) {
    setGames(null);
    ask({ input });
  }

  async function readFile(chosen?: File) {
    // One byte past the limit is enough for a refusal, however large the file.
    const bytes = await chosen
      ?.slice(0, MOST_BYTES + 1)
      .arrayBuffer()
      .catch(() => complain(words.unreadable, chosen.name));
    if (bytes) read(new Uint8Array(bytes));
  }

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    readFile(input.files?.[0]);
    // So that the same file, once mended, can be picked again.
    input.value = '';
  }

  return (
    <section aria-labelledby="open-title">
      <h3 id="open-title">{words.title}</h3>
      <textarea
        ref={field}
        rows={4}
        aria-label={words.field}
        placeholder={`${words.placeholder}\n1. d6 f4 2. b6 d2 …`}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
      />
      <div class="record-actions">
        <input ref={picker} type="file" hidden onChange={onPicked} />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {words.pick}
        </button>
        <button type="button" class="button primary" onClick={() => read(field.current?.value ?? '')}>
          {reader.busy ? words.reading : words.open}
        </button>
      </div>
      {games && <GameChoice games={games} onChoose={(index) => ask({ index })} />}
      {trouble && (
        <div ref={alert} class="record-trouble">
          <p role="alert">
            {trouble.place && <strong>{trouble.place}</strong>} {trouble.reason}
          </p>
          {trouble.offers.map(([label, take]) => (
            <button key={label} type="button" class="button" onClick={take}>
              {label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pointOf } from '../board/elements.ts';
import { addStyles } from '../more/styles.ts';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useVoice } from '../screen/voice.tsx';
import { useTexts } from '../texts/context.ts';
import type { Desk } from './desk.ts';
import { Help } from './help.tsx';
import { obey, obeyCommand, type Reply, SILENCE } from './obeying.ts';
import { commandOf } from './reading.ts';
import { TYPING_TEXTS } from './texts/index.ts';
import css from './typing.css?inline';

addStyles(css);

const SEND = { path: 'M19 6v7H5m4-4-4 4 4 4' };
const HELP = { path: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 2.7m0 3.8v.01' };
const LONGEST_INPUT = 120;

const wantsFocus = signal(false);
const showsHelp = signal(false);

export function open(table: Table, key: '/' | '?'): void {
  if (key === '?') showsHelp.value = true;
  else {
    batch(() => {
      if (!table.settings.typing) table.changeSettings({ typing: true });
      wantsFocus.value = true;
    });
  }
}

export function Panel(desk: Desk) {
  const { table } = desk;
  return (
    <>
      {table.settings.typing && <Field desk={desk} />}
      {showsHelp.value && (
        <Help
          table={table}
          onClose={(toField) => {
            showsHelp.value = false;
            if (toField) open(table, '/');
          }}
        />
      )}
    </>
  );
}

function Field({ desk }: { desk: Desk }) {
  const texts = useTexts();
  const voice = useVoice();
  const { field: words, help } = TYPING_TEXTS[texts.language];
  const { table, scene } = desk;
  const input = useRef<HTMLInputElement>(null);
  const answer = useRef<HTMLDivElement>(null);
  const [latest, setLatest] = useState({ reply: SILENCE, number: 0, about: '' });
  // An answer stays until the board changes, since it would then be untrue.
  const about = JSON.stringify(scene.position);
  const { lines, refused } = latest.about === about ? latest.reply : SILENCE;

  function tell(reply: Reply) {
    if (reply.showsHelp) open(table, '?');
    setLatest({ reply, number: latest.number + 1, about });
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    const field = input.current;
    if (!field?.value.trim()) return;
    const reply = obey(texts, desk, field.value.trim());
    // What was refused stays to be mended, and goes when something else is typed.
    if (reply.refused) field.select();
    else field.value = '';
    tell(reply);
  }

  function onFieldKey(event: KeyboardEvent) {
    const field = input.current;
    if (event.key === 'Escape' && field?.value) {
      event.stopPropagation();
      field.value = '';
    }
  }

  function onBoardKey(event: KeyboardEvent) {
    const point = pointOf(event.target);
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!point || table.settings.shortcuts === false || altKey || ctrlKey || metaKey || !/^\p{L}$/u.test(key))
      return;
    const command = commandOf(texts, key);
    if (command) {
      event.preventDefault();
      tell(obeyCommand(texts, desk, command, point));
    } else if (/[a-g]/i.test(key) && input.current) {
      event.preventDefault();
      input.current.value = key;
      input.current.focus();
    }
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onBoardKey);
    return () => removeEventListener('keydown', onBoardKey);
  });
  useLayoutEffect(() => {
    if (wantsFocus.value) input.current?.focus();
    wantsFocus.value = false;
  }, [wantsFocus.value]);
  useLayoutEffect(() => {
    // Gone for good: a take-back that restores the position must not have it spoken again.
    if (latest.about !== about && latest.reply !== SILENCE) setLatest({ ...latest, reply: SILENCE });
  }, [about]);
  useLayoutEffect(() => {
    if (lines.length > 0 && !pointOf(document.activeElement))
      answer.current?.scrollIntoView({ block: 'nearest' });
  }, [latest.number]);

  return (
    <form class="card typing" onSubmit={onSubmit}>
      <div class="typing-row">
        <div class="typing-field">
          <label for="typed">{words.label}</label>
          <input
            ref={input}
            id="typed"
            type="text"
            placeholder={words.example}
            maxLength={LONGEST_INPUT}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            aria-describedby="typed-description"
            onKeyDown={onFieldKey}
          />
        </div>
        <span class="send">
          <IconButton
            icon={SEND}
            label={words.send}
            bare
            accented
            onClick={() => input.current?.form?.requestSubmit()}
          />
        </span>
        <IconButton icon={HELP} label={help.title} bare onClick={() => open(table, '?')} />
        <IconButton
          icon="close"
          label={words.close}
          bare
          onClick={() => table.changeSettings({ typing: false })}
        />
      </div>
      <p id="typed-description" hidden>
        {voice(words.description)}
      </p>
      <div
        ref={answer}
        class={refused ? 'typing-answer refused' : 'typing-answer'}
        role="status"
        aria-label={words.answer}
        tabIndex={lines.length > 0 ? 0 : undefined}
      >
        {lines.map((line, index) => (
          // New elements for every answer, so that the same one twice is spoken twice.
          <p key={`${latest.number} ${index}`}>{voice(line)} </p>
        ))}
      </div>
    </form>
  );
}

import { effect } from '@preact/signals';
import { recolourText } from '../i18n/colours.ts';
import { stoneColour, texts } from '../i18n/texts.ts';
import { announcement } from '../services/announcements.ts';
import type { Settings } from '../services/storage/settings.ts';
import type { Store } from '../services/storage/store.ts';

/** Keeps theme, look and motion as the settings have them, and the words for the stones' colours with them. */
export function followAppearance(store: Store): void {
  effect(() => {
    const { theme, look, motion } = store.settings.value;
    Object.assign(document.documentElement.dataset, { theme, look, motion: motion ? 'on' : 'off' });
    stoneColour.value = look === 'school' ? 'red' : 'black';
    tintBrowser(theme);
  });
  effect(recolourArticle);
  // What was said last stays where a screen reader can find it.
  stoneColour.subscribe(() => {
    announcement.value = null;
  });
}

/** The browser's bars follow a chosen theme as the page does. Their first colour is the dark one. */
function tintBrowser(theme: Settings['theme']): void {
  const media = { system: '(prefers-color-scheme: dark)', dark: 'all', light: 'not all' }[theme];
  document.querySelector('[name=theme-color]')?.setAttribute('media', media);
}

/** The article is plain HTML, written for black stones. Returns the way to put its words back. */
function recolourArticle(): (() => void) | undefined {
  const colour = stoneColour.value;
  if (colour === 'black') return;
  const written = [...document.querySelectorAll('#about *')]
    .flatMap((part) => [...part.childNodes, part.getAttributeNode('aria-label')])
    .flatMap((node) => (node?.nodeValue ? [[node, node.nodeValue] as const] : []));
  for (const [node, text] of written) node.nodeValue = recolourText(text, texts().colours[colour]);
  return () => {
    for (const [node, text] of written) node.nodeValue = text;
  };
}

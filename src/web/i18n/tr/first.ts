import type { Language } from '../languages.ts';

export const language: Language = 'tr';

export { game } from './game.ts';
export { hint } from './hint.ts';
export { link } from './link.ts';
export { play } from './play.ts';
export { shell } from './shell.ts';

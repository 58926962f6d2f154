import type { Language } from '../languages.ts';
import { colours } from './colours.ts';
import { game } from './game.ts';
import { play } from './play.ts';
import { shell } from './shell.ts';

export default { language: 'en' as Language, colours, game, play, shell };

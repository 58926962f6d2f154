import type { Language } from '../languages.ts';
import { colours } from './colours.ts';
import { game } from './game.ts';
import { link } from './link.ts';
import { play } from './play.ts';
import { shell } from './shell.ts';

export default { language: 'en' as Language, colours, game, link, play, shell };

export { exercise } from './exercise.ts';
export { newGame } from './new-game.ts';
export { settings } from './settings.ts';
export { share } from './share.ts';
export { typing } from './typing.ts';

import type { play as turkish } from '../tr/play.ts';

export const play: typeof turkish = {
  newGame: 'New game',
  draw: 'Draw',
  open: 'Open a game',
  keep: 'Add to My games',
  strict: 'No help',
  questions: {
    resign: 'Do you resign?',
    sideResigns: (side) => `Does ${side} resign?`,
    draw: 'Do you both agree to a draw?',
    agree: 'We agree',
  },
  hint: {
    label: 'Hint',
    thinking: 'The coach is thinking…',
    failed: 'No hint arrived. Press Hint to try again.',
  },
  drawAnswers: {
    thinking: 'Your opponent is considering the offer…',
    ahead: 'No draw: your opponent thinks it is ahead.',
    alive: 'No draw yet: there is still play in the game.',
    failed: 'The offer got no answer. Try again.',
  },
  rating: {
    rated: 'Rated',
    takeHelp: (help) => `${help}, and count a loss`,
    helpCosts: 'This game is rated. Taking help counts as a loss, and the game goes on as practice.',
  },
  unscored: {
    never: 'A game from a link or a set-up is not scored.',
    spent: 'Only this game’s first result is in the score.',
  },
  today: {
    title: 'Today',
    daily: 'Daily puzzle',
    done: 'solved',
    days: (count) => `${count} ${count === 1 ? 'day' : 'days'} in a row`,
    mistakes: 'Your mistakes',
    due: (count) => `${count} due`,
  },
};

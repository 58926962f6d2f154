import type { editor as turkish } from '../tr/editor.ts';

export const editor: typeof turkish = {
  title: 'Set up',
  task: 'Set up a position',
  help: 'Tap to add a stone, and again to remove it.',
  brush: 'Stone to add',
  mover: 'To move',
  hands: 'Stones in hand',
  more: (side) => `${side}: one more in hand`,
  fewer: (side) => `${side}: one fewer in hand`,
  emptyHands: 'Empty both hands',
  clear: 'Clear',
  cleared: 'The board and both hands are empty.',
  clearQuestion: 'Remove the stones that you have set up?',
  start: 'Start of the game',
  done: 'Analyse',
  over: 'The game is over in this position. Change the side to move, or remove a stone.',
  faults: {
    'too-many': (side, _other, most) =>
      `${side} has more than ${most} stones. Remove some from the board or the hand.`,
    'too-few': (side) => `${side} needs at least three stones. Add some to the board or the hand.`,
    hands: () => 'Make the hands equal if White moves, give Black one more if Black does, or empty both.',
    turns: () => 'The sides place in turn: equal numbers if White moves, one more white stone if Black does.',
    line: (side) => `${side} has a line of three, so the game is over. Move one of its stones.`,
    'mill-without-capture': (side, other) =>
      `${side} has a mill but took nothing. Remove a stone of ${other}, and keep it out of the hand.`,
    'capture-without-mill': (side, other) =>
      `${side} has closed no mill, yet ${other} is short of stones. Add to ${other}’s hand.`,
  },
};

import type { advancedLessons as turkish } from '../tr/advanced-lessons.ts';

export const advancedLessons: typeof turkish = {
  crossings: {
    title: 'Room to move',
    summary: 'Crossings keep you free',
    text: 'A stone on a crossing has four lines to slide along, and a stone in a corner only two. Count the moves of both sides: whoever runs out loses.',
    tasks: [
      'Place your last stone safely',
      'Three moves: only one holds',
      'Take Black’s room away, and win',
      'Now leave Black no move',
    ],
    reasons: [
      'f4 was the last free crossing, and from there your stone has three ways to go. Every other point loses.',
      'You took the crossing f4 just in time. After either other move Black takes it, and wins.',
      'On the crossing f4 you left Black a single move. The next crossing, d2, shut in all five stones.',
    ],
  },
  'early-mill': {
    title: 'A mill too soon',
    summary: 'When a mill loses',
    text: 'While you are placing, a mill packs your stones together, and the opponent can fill the gap that you make. First ask: can I still move afterwards?',
    tasks: [
      'The mill can wait. What cannot?',
      'A mill, or something better?',
      'White took the mill. Punish it',
    ],
    reasons: [
      'The mill on g1 loses, whichever stone you take. Only b4, the last free crossing, holds the draw. And now you threaten two mills.',
      'The mill on a7 loses: Black puts the last stone where you took one, and you cannot move. A stone in the open keeps you moving.',
      'The stone goes back where it was taken. White has a mill and two stones more, but no move, and loses.',
    ],
  },
  'which-stone': {
    title: 'Which stone to take',
    summary: 'The capture decides',
    text: 'Look for the black stone that does most. It may be part of two open mills, or stand in the way of your next mill.',
    tasks: ['One capture stops two threats', 'Make a mill and clear your way'],
    reasons: [
      'Black threatened mills on d5 and c4, and the stone on c5 was part of both. Any other capture only draws.',
      'The stone on c5 blocked your second mill. Now you have a running mill between c4 and c5. Any other capture only draws.',
    ],
  },
  'last-stone': {
    title: 'The last stone',
    summary: 'Black has the last word',
    text: 'Black places the last stone, and White can answer it only by sliding. As Black, save a blow for that turn. As White, see it coming.',
    tasks: [
      'Win with the last stone',
      'Leave White a single move',
      'Now leave White no move',
      'Where will Black strike? Stop it',
    ],
    reasons: [
      'With c5 you threaten two mills, by e4-e5 and by d3-c3. White has nothing left to place, and cannot stop both.',
      'Your last stone closed the way out on g7. White had one move, and now all seven white stones are shut in.',
      'A black stone on d5 would have threatened mills on d7 and c5 at once. Only taking that point yourself holds the draw.',
    ],
  },
  forcing: {
    title: 'Forcing turns',
    summary: 'Threaten, then strike',
    text: 'When you threaten a mill, you know the answer: a block. So you can plan two turns at once. The first threat prepares one that cannot be stopped.',
    tasks: [
      'Lure the stone on b6 away',
      'The guard is gone: threaten again',
      'Slide so that Black must block',
      'Now a threat with no answer',
    ],
    reasons: [
      'The stone on b6 guarded d6, until your threat pulled it to b4. Now nothing stops f6-d6 and your mill.',
      'The threat on f4 kept Black busy while your stone reached f2. Now b4-b2 makes a mill, and no black stone gets there in time.',
    ],
  },
  zugzwang: {
    title: 'Zugzwang',
    summary: 'When moving hurts',
    text: 'Nobody may pass. Take the harmless moves away, and the opponent has to play one that loses. That is called zugzwang.',
    tasks: [
      'Leave Black only a bad move',

      'Force the guard on d6 to leave',
    ],
    reasons: [
      'With d2 closed, Black cannot open the mill, and has to leave the crossing f4. Then g4-f4 leaves Black no move.',
      'You threaten nothing, but Black’s only move is d6-d5. Then d7-d6 makes your mill.',
    ],
  },
  sacrifice: {
    title: 'Giving a stone',
    summary: 'One stone for a running mill',
    text: 'You need not block every mill. A running mill can be worth more than the stone that you lose while you build it.',
    tasks: ['Don’t block: build a running mill', 'Black took g4. Build it again', 'Give a stone and win'],
    reasons: [
      'e3-e4 set up a running mill between f2 and f4. Black took g4, but the stone from g7 replaces it. Blocking on d5 would only have drawn.',
      'e4-f4 sets up a running mill between d2 and f2. Black may take a stone, but you win whichever it is. Blocking on d5 only draws.',
    ],
  },
  'no-flight': {
    title: 'Don’t let them fly',
    summary: 'Wait with the capture',
    text: 'Four stones must slide, but three may fly, and block anywhere. Before you take the fourth, shut them in or get more mills ready.',
    tasks: ['Win without taking a stone', 'Now leave Black no move', 'Prepare before you take'],
    reasons: [
      'The mill on f2 would have let Black fly, and only drawn. With four stones Black had to slide, and you shut them all in.',
      'Taking at once only draws. After f2-f4 you can close a mill on f2, e4 or d3, and a flying stone blocks only one point at a time.',
    ],
  },
  three: {
    title: 'Three against three',
    summary: 'The first mill wins',
    text: 'Both sides fly, so any two stones on an open line are a threat, and the first mill wins. Aim for two threats at once, and block with a threat.',
    tasks: ['Threaten two mills at once', 'Block, and threaten as you do'],
    reasons: [
      'd6 shares a line with each of your other stones. You threaten b6 and d5, and Black can block only one.',
      'You block f4 and threaten to fly back to d3. Black must block there, and then d1-f2 threatens two mills.',
    ],
  },
  hold: {
    title: 'Holding a draw',
    summary: 'Fewer stones, not lost',
    text: 'With fewer stones you can often still draw. Keep the opponent’s mill from opening, and leave your blocking stones where they are.',
    tasks: ['Keep Black’s mill from opening', 'Block with the right stone'],
    reasons: [
      'Black’s mill could open only towards d2. Now all its ways out are closed. Every other move loses.',
      'Your stones on g4 and f6 each block a mill already. Only the one on c4 was free to fly.',
    ],
  },
};

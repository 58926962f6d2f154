import {
  DEEPEST_VARIATION,
  MOST_GAMES,
  MOST_MEGABYTES,
  MOST_RECORD_TURNS,
} from '../../../notation/limits.ts';
import type { RecordTexts } from './shape.ts';

export const en: RecordTexts = {
  title: 'Game record',
  opened: 'The game is open',
  share: {
    title: 'Share this game',
    help: 'You can play by message too: make your move, send the link and wait for one back.',
    link: 'Copy link',
    copy: 'Copy record',
    download: 'Download file',
    linkCopied: 'Link copied. Whoever opens it carries on from here.',
    recordCopied: 'The record is copied, as PGN.',
    refused: 'The browser did not allow copying. You can copy the selected text below yourself.',
    byHand: 'Text to copy',
    downloading: (name) => `Downloading ${name}.`,
  },
  open: {
    title: 'Open another game',
    field: 'Record or link',
    placeholder: 'Paste a record or a link, or drop a file here.',
    pick: 'Choose file',
    open: 'Open',
    reading: 'Reading…',
    unreadable: 'This file could not be read.',
    more: 'Show more',
    line: (number) => `Line ${number}`,
    turn: (number) => `move ${number}`,
    game: (number) => `Game ${number}`,
    choose: (count) => `There are ${count} games. Which one do you want?`,
    legalPart: (turns) => (turns === 1 ? 'Open the first move' : `Open the first ${turns} moves`),
    legalAs: (variant) => `The record does fit the rules of ${variant}.`,
    asVariant: (variant) => `Open as ${variant}`,
  },
  faults: {
    'empty-record': 'There are no moves and no position here.',
    'not-text': 'This is not a text file. Save it as text or CSV and try again.',
    'too-large': `A record can be at most ${MOST_MEGABYTES} MB.`,
    'too-many-turns': `A game can have at most ${MOST_RECORD_TURNS.toLocaleString('en')} moves.`,
    'too-many-games': `A file can hold at most ${MOST_GAMES.toLocaleString('en')} games, or fewer if they are very long. Split it into several.`,
    'too-many-words': 'There is too much text here. Keep only the games and try again.',
    'unclear-text':
      'It is unclear whether this is part of the game or a remark. Put remarks in {braces}, or delete them.',
    'unclear-result':
      'It is unclear whether this is the result of the game. Put the result on a line of its own, and remarks in {braces}.',
    'unclear-columns': 'This row does not fit the table’s header, so it is unclear whose moves these are.',
    'bad-link': 'This link is damaged or cut short. Ask for it again.',
    'bad-json': 'This JSON is damaged, or holds no list of moves.',
    'position-differs':
      'The moves do not lead to this position. The game may have begun from a set-up position.',
    'too-deep': `Brackets can be nested at most ${DEEPEST_VARIATION} deep.`,
    'unclosed-bracket': 'This bracket is never closed.',
    'bad-tag': 'The tag on this line is wrong, incomplete or contradicts another.',
    'unsupported-variant': 'This variant cannot be played here.',
    'capture-pending':
      'The position has a mill whose capture is still to come. Add the capture after it, like xd2.',
    'bad-numbering':
      'This number does not fit the moves before it. A move or a line may be missing or doubled.',
    'turn-missing': 'One side’s move is missing here.',
    'after-result': 'This move comes after the result.',
    'result-conflict': 'The record gives two different results.',
  },
  notes: {
    'open-capture': 'The record ends with a mill and does not say which stone is taken.',
    'variations-skipped': 'Some brackets hold moves that cannot be played there. They are kept as comments.',
    'longer-limit': 'This game ran under a longer draw limit than the standard one, and is opened that way.',
    'custom-rules': 'This game was played under custom rules, which the record does not spell out.',
    agreed: 'The game is not over on the board, so the record’s draw is taken as agreed.',
    pastDraw: (turn) =>
      `Under the rules here, the game would be drawn at move ${turn}. The record plays on, and all of it is opened.`,
    resigned: (result) =>
      `The game is not over on the board, so the record’s ${result} is taken as a resignation.`,
    resultDiffers: (result) =>
      `The record says ${result}, but the game ends differently on the board. The board’s result is shown.`,
    textSkipped: (line) => `Words that are not moves are left out, the first on line ${line}.`,
  },
};

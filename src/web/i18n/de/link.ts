import type { link as turkish } from '../tr/link.ts';

export const link: typeof turkish = {
  refused: (why) => `Der Link ließ sich nicht öffnen. ${why}`,
  value: (field, text) => `${text} ist kein gültiger Wert für ${field}.`,
  turn: (move, text, why) => `${move}, ${text}: ${why}`,
  ending: 'Seine Züge beenden die Partie; ein anderes Ende passt nicht dazu.',
  length: (most) => `Er darf höchstens ${most} Züge enthalten.`,
  positions: {
    'bad-position-text': 'Die Stellung ist nicht lesbar',
    'malformed-position': 'Die Stellung ist ungültig',
    'too-many-stones': 'Die Stellung hat zu viele Steine',
    'too-few-stones': 'Die Stellung hat zu wenige Steine',
    'wrong-board': 'Die Stellung passt nicht zum Brett dieses Spiels',
    'two-lines': 'Beide Seiten haben eine Mühle',
  },
};

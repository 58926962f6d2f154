import type { advancedLessons as turkish } from '../tr/advanced-lessons.ts';

export const advancedLessons: typeof turkish = {
  crossings: {
    title: 'Platz zum Ziehen',
    summary: 'Kreuzungen halten dich frei',
    text: 'Ein Stein auf einer Kreuzung hat vier Wege, einer in der Ecke nur zwei. Zähl die Züge beider Seiten: Wer keinen mehr hat, verliert.',
    tasks: [
      'Setz den letzten Stein sicher',
      'Drei Züge, nur einer hält',
      'Enge Schwarz ein und gewinne',
      'Lass Schwarz keinen Zug',
    ],
    reasons: [
      'f4 war die letzte freie Kreuzung, und von dort hat dein Stein drei Wege. Jeder andere Punkt verliert.',
      'Du hast die Kreuzung f4 gerade noch besetzt. Nach den beiden anderen Zügen nimmt Schwarz sie und gewinnt.',
      'Mit der Kreuzung f4 blieb Schwarz nur ein Zug. Die nächste Kreuzung, d2, sperrt alle fünf Steine ein.',
    ],
  },
  'early-mill': {
    title: 'Die frühe Mühle',
    summary: 'Wenn eine Mühle verliert',
    text: 'Beim Setzen drängt eine Mühle deine Steine zusammen, und der Gegner kann die Lücke wieder füllen. Frag zuerst: Kann ich danach noch ziehen?',
    tasks: ['Die Mühle kann warten. Was nicht?', 'Mühle oder etwas Besseres?', 'Bestrafe die weiße Mühle'],
    reasons: [
      'Die Mühle auf g1 verliert, egal welchen Stein du schlägst. Nur b4, die letzte freie Kreuzung, hält das Remis. Und nun drohst du zwei Mühlen.',
      'Die Mühle auf a7 verliert: Schwarz setzt dorthin, wo du geschlagen hast, und du bist eingesperrt. Ein freier Stein hält dich beweglich.',
      'Der Stein kommt zurück an seinen Platz. Weiß hat eine Mühle und zwei Steine mehr, aber keinen Zug, und verliert.',
    ],
  },
  'which-stone': {
    title: 'Welchen Stein?',
    summary: 'Das Schlagen entscheidet',
    text: 'Such den schwarzen Stein, der am meisten leistet. Vielleicht gehört er zu zwei offenen Mühlen, oder er steht deiner nächsten Mühle im Weg.',
    tasks: ['Ein Schlag gegen zwei Drohungen', 'Schlag dir den Weg frei'],
    reasons: [
      'Schwarz drohte Mühlen auf d5 und c4, und der Stein auf c5 gehörte zu beiden. Jeder andere Schlag reicht nur zum Remis.',
      'Der Stein auf c5 blockierte deine zweite Mühle. Jetzt hast du eine Zwickmühle zwischen c4 und c5. Jeder andere Schlag bringt nur Remis.',
    ],
  },
  'last-stone': {
    title: 'Der letzte Stein',
    summary: 'Schwarz hat das letzte Wort',
    text: 'Schwarz setzt den letzten Stein, und Weiß kann darauf nur noch ziehen. Heb dir als Schwarz dafür etwas auf. Sieh es als Weiß kommen.',
    tasks: [
      'Gewinne mit dem letzten Stein',
      'Lass Weiß nur einen Zug',
      'Lass Weiß keinen Zug',
      'Komm Schwarz zuvor',
    ],
    reasons: [
      'Mit c5 drohst du zwei Mühlen, durch e4-e5 und d3-c3. Weiß hat nichts mehr zu setzen und kann nicht beide verhindern.',
      'Dein letzter Stein hat den Ausweg g7 versperrt. Weiß hatte einen Zug, und nun sind alle sieben Steine eingesperrt.',
      'Ein schwarzer Stein auf d5 hätte zugleich Mühlen auf d7 und c5 gedroht. Nur wenn du selbst dorthin setzt, hältst du das Remis.',
    ],
  },
  forcing: {
    title: 'Zwingende Züge',
    summary: 'Erst drohen, dann treffen',
    text: 'Drohst du eine Mühle, kennst du die Antwort: Der Gegner blockiert. So planst du zwei Züge. Die erste Drohung bereitet die entscheidende vor.',
    tasks: [
      'Lenk den Stein auf b6 ab',
      'Der Wächter ist weg: Drohe!',
      'Zwing Schwarz zum Blockieren',
      'Nun die Drohung ohne Abwehr',
    ],
    reasons: [
      'Der Stein auf b6 bewachte d6, bis deine Drohung ihn nach b4 zwang. Jetzt hält nichts mehr f6-d6 und deine Mühle auf.',
      'Die Drohung auf f4 hat Schwarz beschäftigt, und dein Stein steht auf f2. Jetzt droht b4-b2, und kein schwarzer Stein kommt rechtzeitig.',
    ],
  },
  zugzwang: {
    title: 'Zugzwang',
    summary: 'Wenn Ziehen schadet',
    text: 'Niemand darf aussetzen. Nimm dem Gegner die harmlosen Züge, dann muss er einen machen, der verliert. Das heißt Zugzwang.',
    tasks: ['Lass nur einen schlechten Zug', 'Zwing den Wächter von d6 weg'],
    reasons: [
      'Weil d2 besetzt ist, kann Schwarz die Mühle nicht öffnen und muss die Kreuzung f4 räumen. Dann sperrt g4-f4 alle Steine ein.',
      'Du drohst nichts, aber Schwarz hat nur den Zug d6-d5. Dann schließt d7-d6 deine Mühle.',
    ],
  },
  sacrifice: {
    title: 'Das Opfer',
    summary: 'Ein Stein für die Zwickmühle',
    text: 'Du musst nicht jede Mühle blockieren. Eine Zwickmühle kann mehr wert sein als der Stein, den du verlierst, während du sie baust.',
    tasks: ['Bau lieber eine Zwickmühle', 'g4 ist weg. Bau sie neu', 'Gib einen Stein und gewinne'],
    reasons: [
      'e3-e4 baute eine Zwickmühle zwischen f2 und f4. Schwarz schlug g4, doch der Stein von g7 ersetzt ihn. Der Block auf d5 brächte nur Remis.',
      'e4-f4 baut eine Zwickmühle zwischen d2 und f2. Du gewinnst, welchen Stein Schwarz auch schlägt. Der Block auf d5 bringt nur Remis.',
    ],
  },
  'no-flight': {
    title: 'Nicht springen lassen',
    summary: 'Warte mit dem Schlagen',
    text: 'Vier Steine müssen ziehen, drei dürfen springen und überall blockieren. Sperr sie ein oder öffne mehr Mühlen, bevor du den vierten schlägst.',
    tasks: ['Gewinne, ohne zu schlagen', 'Lass Schwarz keinen Zug', 'Erst vorbereiten, dann schlagen'],
    reasons: [
      'Nach der Mühle auf f2 wäre Schwarz gesprungen: nur Remis. Mit vier Steinen musste Schwarz ziehen, und du hast alle eingesperrt.',
      'Sofort zu schlagen bringt nur Remis. Jetzt kannst du auf f2, e4 oder d3 schließen, und ein Sprung blockiert immer nur einen Punkt.',
    ],
  },
  three: {
    title: 'Drei gegen drei',
    summary: 'Die erste Mühle gewinnt',
    text: 'Beide springen. Zwei Steine auf einer freien Linie drohen also immer, und die erste Mühle gewinnt. Drohe doppelt, und blockiere mit Drohung.',
    tasks: ['Drohe zwei Mühlen zugleich', 'Blockiere und drohe dabei'],
    reasons: [
      'd6 liegt mit jedem deiner anderen Steine auf einer Linie. Du drohst b6 und d5, und Schwarz kann nur eines blockieren.',
      'Du blockierst f4 und drohst, nach d3 zurückzuspringen. Schwarz muss dort blockieren, und dann droht d1-f2 zwei Mühlen.',
    ],
  },
  hold: {
    title: 'Remis halten',
    summary: 'Weniger Steine, nicht verloren',
    text: 'Auch mit weniger Steinen hältst du oft Remis. Lass den Gegner seine Mühle nicht öffnen, und lass deine blockierenden Steine stehen.',
    tasks: ['Halte die schwarze Mühle zu', 'Blockiere mit dem richtigen Stein'],
    reasons: [
      'Die schwarze Mühle ließ sich nur nach d2 öffnen. Jetzt sind alle ihre Ausgänge zu. Jeder andere Zug verliert.',
      'Deine Steine auf g4 und f6 blockieren schon je eine Mühle. Nur der auf c4 war frei zum Springen.',
    ],
  },
};

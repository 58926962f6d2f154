import type { SiteTexts } from './shape.ts';

export const de: SiteTexts = {
  locale: 'de',
  title: 'Mühle (Dokuz Taş): kostenlos im Browser spielen',
  description:
    'Spiele kostenlos Mühle: gegen den Computer in vier Stufen oder zu zweit an einem Gerät. Ohne Konto, ohne Werbung. Mit Regeln und Strategie.',
  noScript: 'Zum Spielen brauchst du JavaScript. Regeln und Strategie kannst du unten auch ohne lesen.',
  diagram: {
    white: 'Weiße Steine',
    black: 'Schwarze Steine',
    from: 'Gezogen von',
    to: 'Gespielt auf',
    mill: 'Mühle',
    marked: 'Markierte Punkte',
    taken: 'Geschlagener Stein',
  },
  rules: {
    title: 'So wird gespielt',
    lead: 'Drei Quadrate ineinander, 24 Punkte, neun Steine für jede Seite. Bringst du drei deiner Steine in eine Reihe, schlägst du einen gegnerischen. Weiß beginnt.',
    topics: {
      placing: [
        'Setzen',
        'Ihr setzt abwechselnd einen Stein auf einen freien Punkt, bis der Vorrat leer ist. Hier hat Weiß den dritten Stein auf g7 gesetzt.',
      ],
      mill: [
        'Die Mühle',
        'Drei eigene Steine auf einer Linie sind eine Mühle; diagonal zählt nicht. Weiß schließt sie auf g7 und schlägt e4. Die übrigen schwarzen Steine schützt ihre Mühle.',
      ],
      sliding: [
        'Ziehen',
        'Ist dein Vorrat leer, ziehst du einen Stein entlang einer Linie auf einen freien Nachbarpunkt, etwa von d1 nach g1. Übersprungen wird nicht.',
      ],
      flying: [
        'Springen',
        'Mit nur noch drei Steinen darfst du auf jeden freien Punkt springen. Weiß springt von a4 nach g7 und verhindert die schwarze Mühle.',
      ],
      win: [
        'Wer gewinnt?',
        'Du gewinnst, wenn dein Gegner nur noch zwei Steine hat oder nicht mehr ziehen kann.',
      ],
      draw: [
        'Wann ist es remis?',
        'Wenn dieselbe Stellung zum dritten Mal entsteht oder nach dem Setzen 50 Züge in Folge kein Stein geschlagen wird.',
      ],
    },
  },
  variants: {
    title: 'Spielvarianten',
    lead: 'Beide findest du in den Optionen. Alle übrigen Regeln bleiben gleich, und jedes Spiel hat seine eigene Bilanz.',
    topics: {
      twelve: [
        'Zwölfer-Mühle',
        'Jede Seite hat zwölf Steine. Vier Diagonalen verbinden die Ecken, zum Ziehen und für Mühlen: Weiß schließt a7, b6, c5 und schlägt f4. Ist das Brett voll, endet die Partie remis.',
      ],
      lasker: [
        'Lasker-Mühle',
        'Jede Seite hat zehn Steine. Solange dein Vorrat reicht, hast du in jedem Zug die Wahl: setzen oder ziehen. Weiß zieht von d6 nach d7 und hat noch acht Steine im Vorrat.',
      ],
    },
  },
  controls: {
    title: 'Bedienung',
    topics: {
      pointer: [
        'Finger oder Maus',
        'Tippe zum Setzen auf einen freien Punkt. Zum Ziehen tippst du erst den Stein und dann sein Ziel an, oder du schiebst ihn hin. Nach einer Mühle wählst du einen der markierten Steine.',
      ],
      keyboard: [
        'Tastatur',
        '`Tab` führt zum Brett, die Pfeiltasten von Punkt zu Punkt, `Enter` oder die `Leertaste` wählt. `Esc` hebt die Auswahl auf oder nimmt eine Mühle zurück, solange du noch nicht geschlagen hast. Mit `/` oder „Mehr“, dann „Züge eingeben“, tippst du Züge wie `d6-d5` ein und lässt dir vom Screenreader die Stellung ansagen. `?` zeigt die Befehle.',
      ],
      undo: [
        'Zurücknehmen',
        'Gegen den Computer nimmt „Zurück“ deinen Zug samt seiner Antwort zurück. In der Zugliste kannst du dir jede frühere Stellung ansehen.',
      ],
      settings: [
        'Optionen',
        'Wähle Spiel, Gegner und Farbe, schalte das Springen aus oder ändere die Remisgrenze. Ihr könnt auch zu zweit an einem Gerät spielen.',
      ],
      coach: [
        'Tipp und Auswertung',
        '„Tipp“ nennt erst die Idee und beim zweiten Drücken den Zug. Nach der Partie zeigt „Auswerten“ deine Fehler und die besseren Züge.',
      ],
      learn: [
        'Lernen und üben',
        'Lektionen, Aufgaben, Endspiele und das Analysebrett findest du unter „Mehr“.',
      ],
      share: [
        'Per Nachricht spielen',
        'Kopiere unter „Teilen oder öffnen“ den Link zur Partie und verschicke ihn. Dein Gegenüber zieht und schickt einen neuen Link zurück.',
      ],
      open: [
        'Partien speichern und öffnen',
        'Dort kannst du die Partie auch als PGN herunterladen oder eine anderswo gespielte öffnen und Zug für Zug nachspielen.',
      ],
    },
  },
  levels: {
    title: 'Spielstufen',
    lead: 'Keine Stufe nutzt ein Eröffnungsbuch oder eine Endspieldatenbank. Leicht, Mittel und Schwer sind zu schlagen.',
    topics: {
      easy: [
        'Leicht',
        'Schließt die eigenen Mühlen und wehrt die meisten offenen Drohungen ab, plant aber nichts. Für die ersten Partien.',
      ],
      medium: [
        'Mittel',
        'Schaut ein paar Züge voraus und verschätzt sich manchmal. Hier brauchst du einen Plan.',
      ],
      hard: ['Schwer', 'Prüft bis zu 300.000 Stellungen pro Zug und verzeiht selten einen Fehler.'],
      master: [
        'Meister',
        'Spielt die klassische Mühle mit einem kleinen neuronalen Netz, das vom gelösten Spiel gelernt hat. Er schlägt nichts nach und denkt höchstens eine Sekunde. Perfekt ist er nicht, doch er irrt selten: Ein Remis ist ein Erfolg. Die Varianten hat er nicht gelernt: Dort schätzt er nach Faustregeln, ebenso wie Tipp und Auswertung.',
      ],
    },
  },
  strategy: {
    title: 'Strategie',
    topics: {
      junctions: [
        'Kreuzungen besetzen',
        'Die Punkte d6, f4, d2 und b4 haben vier Nachbarn, eine Ecke nur zwei. Am Anfang ist Bewegungsfreiheit oft mehr wert als eine schnelle Mühle.',
      ],
      fork: [
        'Doppelt angreifen',
        'Bereite mit einem Stein zwei Mühlen vor. Nach f6 kann Weiß auf b6 oder auf f2 schließen, und Schwarz verhindert nur eines davon.',
      ],
      runningMill: [
        'Eine Zwickmühle bauen',
        'Der Stein, der die eine Mühle öffnet, schließt die andere. Weiß pendelt zwischen d7 und g7 und schlägt in jedem Zug.',
      ],
      blocking: [
        'Einsperren',
        'Gewinnen kannst du auch, ohne zu schlagen. Weiß zieht nach g4, alle vier schwarzen Steine sitzen fest, und die Partie ist aus.',
      ],
      patience: [
        'Nicht zu früh schlagen',
        'Hat dein Gegner noch vier Steine, darf er nach dem nächsten Verlust springen. Bereite erst die nächste Mühle vor, am besten an zwei Stellen: Ein Sprung blockiert nur eine.',
      ],
      perfectPlay: [
        'Perfektes Spiel endet remis',
        'Ralph Gasser hat die klassische Mühle mit dem Computer gelöst (Gasser, 1996): Macht niemand einen Fehler, gewinnt auch niemand. Jeder Sieg beginnt mit einem Fehler der Gegenseite.',
      ],
    },
  },
  limits: {
    title: 'Grenzen',
    topics: {
      drawRules: [
        'Die Remisregeln',
        'Die beiden Remisregeln sind unsere Vereinfachung, damit sich Partien nicht endlos ziehen. Offizielle Turnierregeln können abweichen.',
      ],
      count: [
        'So zählen die 50 Züge',
        'Die Züge beider Seiten zählen zusammen, also 25 je Seite. Nach jedem Setzen oder Schlagen beginnt die Zählung neu. Du kannst die Grenze auf 100 erhöhen oder aufheben.',
      ],
      computer: [
        'Der Computer ist nicht perfekt',
        'Er rechnet nur begrenzt voraus. Schwer ist zu schlagen, und selbst der Meister irrt ab und zu.',
      ],
    },
  },
  privacy: {
    title: 'Speichern und Datenschutz',
    topics: {
      saving: [
        'Später weiterspielen',
        'Einstellungen, Bilanz, die laufende Partie und dein Stand bei Lektionen, Aufgaben und Endspielen liegen im `localStorage` deines Browsers unter dem Schlüssel `muehle`, beendete Partien in seiner gleichnamigen IndexedDB-Datenbank. Bis er geschlossen wird, merkt sich jeder Tab im `sessionStorage`, welche Partie er zeigt. Unter „Mehr“, dann „Meine Partien“, kannst du alles sichern oder löschen. Auch das Löschen der Websitedaten entfernt alles.',
      ],
      score: [
        'Die Bilanz',
        'Jede Partie gegen den Computer, die du vom leeren Brett bis zum Ende spielst, zählt einmal. Abgebrochene Partien und Partien aus Links zählen nicht.',
      ],
      nothingSent: [
        'Alles bleibt auf deinem Gerät',
        'Es gibt kein Konto, keine Cookies und kein Tracking. Der Computer rechnet auf deinem Gerät, und deine Züge werden nirgendwohin gesendet. Die Dateien des Spiels liegen im Cache deines Browsers, damit du offline spielen kannst; bist du online, sucht er nach einer neueren Version.',
      ],
    },
  },
  faq: {
    title: 'Häufige Fragen',
    topics: {
      howToPlay: [
        'Wie spielt man Mühle?',
        'Beide Seiten setzen abwechselnd ihre neun Steine und ziehen sie danach entlang der Linien. Wer drei in eine Reihe bringt, schlägt einen gegnerischen Stein.',
      ],
      rules: [
        'Wie lauten die Regeln?',
        'Weiß beginnt. Die Steine werden auf freie Punkte gesetzt und später auf freie Nachbarpunkte gezogen. Eine Mühle schlägt einen Stein, zwei Mühlen zugleich auch nur einen. Wer eine Mühle öffnet und wieder schließt, schlägt erneut. Wer nur noch zwei Steine hat oder nicht ziehen kann, verliert.',
      ],
      flying: [
        'Ist Springen erlaubt?',
        'Ja. Wer nur noch drei Steine hat, darf auf jeden freien Punkt springen. Spielst du lieber ohne, schalte es in den Optionen aus.',
      ],
      takingFromMill: [
        'Darf man einen Stein aus einer Mühle schlagen?',
        'Nur wenn alle gegnerischen Steine auf dem Brett in Mühlen stehen. Sonst musst du einen der anderen nehmen.',
      ],
      offline: [
        'Kann ich offline spielen?',
        'Ja. Beim ersten Besuch wird das Spiel in wenigen Sekunden auf deinem Gerät gespeichert, danach funktioniert alles auch offline. Als App bekommst du das Spiel über „Installieren“ oder „Zum Home-Bildschirm“ im Menü deines Browsers.',
      ],
      free: [
        'Ist das Spiel kostenlos?',
        'Ja, vollständig. Es gibt keine Werbung, und du musst dich weder anmelden noch etwas installieren.',
      ],
    },
  },
  sources: {
    title: 'Quellen',
    gasser: 'Der Nachweis, dass perfektes Spiel remis endet (auf Englisch).',
    wikipedia: 'Zum Weiterlesen (auf Türkisch).',
  },
  updated: 'Zuletzt aktualisiert',
};

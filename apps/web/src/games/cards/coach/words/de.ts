import { formatsFor } from '../../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('de');

export const de: typeof en = {
  coach: {
    columns: ['Runde', 'Hand', 'Gewählt', 'Besser', 'Kosten'],
    chance: 'Gewinnchance',
    toWin: 'Siegchance',
    roundsInAll: 'Zu erwartende Runden',
    roundsLeft: 'Noch nötige Runden: weniger ist besser',
    working: 'Das Spiel wird durchgesehen…',
    fromTo: (name, start, end) => `${name} kam von ${start} auf ${end}. Das lag an:`,
    fromToAlone: (name, start, end) =>
      `Bestes Spiel braucht im Schnitt ${start} Runden, ${name} brauchte ${end}. Das lag an:`,
    chanceAfter: (name) => `Gewinnchance für ${name} nach jeder Wahl`,
    accuracyHelp: 'So viel vom Einsatz blieb erhalten: Ein kleiner Fehler kostet weniger als ein großer.',
    busted: (name) => `Die getroffene Wahl kostet ${name} die Hand.`,
    bestWas: (choice) => `Am besten war: ${choice}. Die Karten sind neu, also kann auch das schiefgehen.`,
    luck: 'Glück',
    choices: 'Eigene Züge',
    others: 'Fehler der anderen',
    accuracy: (share, choices) =>
      `Genauigkeit: ${share} bei ${count(choices, 'echten Entscheidung', 'echten Entscheidungen')}.`,
    turningPoints: 'Wendepunkte',
    noTurningPoints: 'Keine Entscheidung machte viel aus. Hier haben die Karten entschieden.',
    mistake: 'Fehler',
    goodCall: 'Gut gespielt',
    best: 'Am besten',
    chosen: 'Gewählt',
    tryAgain: 'Noch mal versuchen',
    startOver: 'Zurück zu diesem Moment',
    toReview: 'Zurück zum Rückblick',
    everyChoice: 'Alle Entscheidungen',
    obvious: (choices) => `Klare Entscheidungen fehlen hier und zählen nicht: ${choices} Stück.`,
    rating: (rating) => `Wertung ${rating}`,
    hitOrStay: 'Karte oder Stopp: Was gewinnt öfter das Spiel?',
    secondTry: 'Hier lagst du schon mal falsch. Deine Wertung bleibt gleich.',
    right: '✓ Richtig',
    wrong: '✕ Nicht das Beste',
    nextPuzzle: 'Nächstes Rätsel',
    themes: {
      lead: 'Führung halten',
      chase: 'Aufholjagd',
      finish: 'Zieleinlauf',
      deck: 'Karten zählen',
      target: 'Wen treffen?',
    },
    why: {
      stayWins: 'Stopp gewinnt das Spiel sicher, eine Karte bringt also nichts.',
      overTheLine: 'Mit Stopp ist das Team am Ziel, und kein Gegner ist mehr dabei.',
      safe: 'Die nächste Karte kann diese Hand nicht kosten, sie ist also geschenkt.',
      short: (risk, rival, by) =>
        `${risk} Risiko, doch ${rival} hat schon genug zum Sieg, und mit Stopp fehlen ${by} zum Überholen.`,
      hardToCatch: (risk, rival, needs) =>
        `Stopp erreicht das Ziel in Führung, und ${rival} braucht noch ${needs}: Mehr Vorsprung ist keine ${risk} Risiko wert.`,
      easyToCatch: (risk, rival, needs) =>
        `Stopp erreicht das Ziel, doch ${rival} kann mit ${needs} mehr noch vorbei: Bei ${risk} Risiko lohnt mehr Vorsprung.`,
      thinCushion: (risk, over) =>
        `Bei ${over} über dem Ziel nimmt ein einziger Angriff den Sieg: Bei ${risk} Risiko lohnt ein Polster.`,
      nearTheLine: (risk, needs) =>
        `Nur ${needs} mehr erreichen das Ziel in dieser Runde, das ist ${risk} Risiko wert.`,
      rivalNearTheLine: (risk, rival, needs) =>
        `${rival} fehlen nur ${needs} zum Ziel. Für Vorsicht bleibt keine Zeit, auch bei ${risk} Risiko.`,
      ahead: (risk, rival, by) => `Stopp sichert ${by} Vorsprung auf ${rival}, und mehr ist keine ${risk} Risiko wert.`,
      behind: (risk, rival, by) =>
        `Mit Stopp bleiben ${by} Rückstand auf ${rival}: Aufholen braucht eine große Runde, auch bei ${risk} Risiko.`,
      oneFromSeven: (risk, points) =>
        `Eine Zahl mehr ist ein Flip 7, bringt 15 und beendet die Runde: Das ist ${points} Einsatz bei ${risk} Risiko wert.`,
      fewRepeats: (risk, usual) =>
        `Viele Zahlen dieser Hand sind schon weg: nur ${risk} Risiko statt ${usual} bei vollem Stapel.`,
      manyRepeats: (risk, usual) =>
        `Der Stapel steckt voller Zahlen dieser Hand: ${risk} Risiko statt ${usual} bei vollem Stapel.`,
      worthTheRisk: (risk, points) =>
        `Bei ${points} Einsatz und ${risk} Risiko bringt eine Karte mehr, als sie riskiert.`,
      notWorthTheRisk: (risk, points) =>
        `Bei ${points} Einsatz und ${risk} Risiko riskiert eine Karte mehr, als sie bringt.`,
    },
    aim: {
      busts: (name, points) => `Die beste Wahl kostet ${name} die Hand mit ${points}.`,
      makesSeven: (name) => `Die beste Wahl bringt ${name} einen Flip 7.`,
      draws: (name, risk, points) => `${name} soll ziehen: etwa ${risk} Risiko, und ${points} stehen auf dem Spiel.`,
      takes: (name, risk, points) => `Die Karten nützen ${name} am meisten: etwa ${risk} Risiko bei ${points} Einsatz.`,
      stops: (name, points, total) => `${name} soll bei ${points} stehen bleiben, mit insgesamt ${total}.`,
      banks: (name, points, total) => `Am besten sichert sie ${name} ${points}, für insgesamt ${total}.`,
      gains: (name, points) => `Mit der besten Wahl gewinnt ${name} ${points}.`,
      loses: (name, points) => `Mit der besten Wahl verliert ${name} ${points}.`,
      hinders: (name) => `Noch ändert sich kein Stand, doch das schadet ${name} im Rest der Runde am meisten.`,
      helps: (name) => `Noch ändert sich kein Stand, doch so steht ${name} für den Rest der Runde am besten da.`,
      threat: (name) => `${name} hat von allen Gegnern die beste Chance.`,
    },
  },
};

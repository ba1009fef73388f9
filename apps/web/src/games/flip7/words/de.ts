import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('de');
const inPoints = (points: number): string => count(points, 'Punkt', 'Punkte');

export const de: typeof en = {
  run: {
    aim: 'Erreiche 200 in möglichst wenigen Runden.',
    splits: 'Punkte pro Runde',
    under: (rounds) => `${count(rounds, 'Runde', 'Runden')} unter Par`,
    over: (rounds) => `${count(rounds, 'Runde', 'Runden')} über Par`,
    level: 'So viele Runden wie Par',
    key: 'Jedes Feld ist eine Runde: grün vor Par, gelb gleichauf, rot dahinter.',
    judged: (right, all) => `Beste Wahl: ${right} von ${all} Mal`,
    parted: (round, points) =>
      `In Runde ${round} trennten sich die Wege, mit ${count(points, 'Punkt', 'Punkten')} auf der Hand.`,
    stayed: (points) => `Stopp, mit ${points}`,
    hit: (points) => `Weitergezogen, für ${points}`,
    bust: 'Weitergezogen, und raus',
    same: 'Dieselben Entscheidungen, von Anfang bis Ende.',
  },
  table: {
    tips: {
      double: '×2 verdoppelt die Zahlen einer Hand, aber keine Pluskarten. Sie wirft dich nie raus.',
      plus: 'Eine Pluskarte bringt ihre Punkte. Sie wirft dich nie raus und zählt nicht zu den sieben Zahlen.',
      freeze:
        'Frost beendet eine Runde mit den jetzigen Punkten: Wer ihn zieht, tippt jemanden an oder ist, allein, selbst dran.',
      flip3:
        'Zieh drei zwingt jemanden zu drei Karten: Wer sie zieht, tippt jemanden an oder ist, allein, selbst dran.',
      second: 'Eine Zweite Chance hebt von selbst ein Doppel auf: Wer sie hat, kann ruhig ziehen.',
    },
    rules: {
      deck: [
        'Hohe Zahlen sind riskant',
        'Es gibt zwölf 12er, elf 11er und so weiter bis zu einer 1, dazu eine 0. Tippe auf den Stapel, um den Rest zu sehen.',
      ],
      modifiers: [
        'Bonuskarten',
        '×2 verdoppelt deine Zahlen; Pluskarten kommen danach dazu. Sie schaden nie und zählen nicht zu den sieben.',
      ],
      freeze: [
        'Frost',
        'Gib ihn jemandem, der noch spielt, auch dir selbst. Die Hand wird gesichert, und die Runde ist für diese Person vorbei.',
      ],
      flip3: [
        'Zieh drei',
        'Wen du wählst, zieht drei Karten. Frost oder Zieh drei darunter warten bis nach der dritten und verfallen bei einem Doppel.',
      ],
      second: [
        'Zweite Chance',
        'Sie hebt ein Doppel auf und ist dann weg. Du darfst nur eine haben: Eine weitere geht an jemanden ohne.',
      ],
      finePrint: [
        'Das Kleingedruckte',
        'Eine Aktionskarte beim Geben wird sofort gespielt. Gibt es nur ein Ziel, wird nicht gefragt. Wartende Karten werden der Reihe nach gespielt, auch von Eingefrorenen. Ab 19 Spielern gibt es zwei Kartensätze, und zwei ×2 verdoppeln zweimal. Ist keine Zahl mehr übrig, wird die Runde so gewertet.',
      ],
    },
    say: {
      second: (name) => `${name} hat eine Zweite Chance: Ein Doppel ist frei.`,
      spare: (name) => `${name} hat schon eine Zweite Chance und darf diese nicht behalten.`,
      saved: (name, card) => `Noch eine ${card}, doch die Zweite Chance rettet ${name}!`,
      aimed: {
        freeze: (name, target) =>
          target
            ? `${name} friert ${target} ein: sichern und aussetzen.`
            : `${name} nimmt den Frost, sichert und setzt aus.`,
        flip3: (name, target) =>
          target ? `${name} lässt ${target} drei Karten ziehen.` : `${name} zieht die drei Karten selbst.`,
        second: (name, target) => `${name} schenkt ${target} eine Zweite Chance.`,
      },
      spareDiscarded: 'Niemand kann die übrige Zweite Chance nehmen. Sie wird abgelegt.',
      aside: (name, card) => `${name} legt „${card}“ bis nach der dritten Karte beiseite.`,
    },
    quips: {
      saved: ['Gerade noch!', 'Das war das Netz.', 'Alle ausatmen.', 'Noch sechs Leben.'],
      freeze: ['Das war kalt.', 'Nichts Persönliches.', 'Zieh dich warm an.', 'Da geht eine Freundschaft.'],
      flip3: ['Gut festhalten.', 'Geschenk oder Falle?', 'Wie großzügig.', 'Alle mitzählen!'],
    },
    stamps: {
      saved: 'Gerettet!',
      freeze: 'Eiskalt!',
      flip3: 'Zieh drei!',
    },
    slides: [
      'Nimm eine Karte, oder hör auf und sichere deine Punkte',
      'Zweimal dieselbe Zahl, und alles ist weg',
      'Frier jemanden ein, erzwinge drei Karten, oder hab Glück',
      'Sieben verschiedene Zahlen: Flip 7!',
    ],
    aim: { freeze: 'Wen frierst du ein?', flip3: 'Wer zieht drei Karten?', second: 'Wer bekommt die übrige?' },
    cards: { freeze: 'Frost', flip3: 'Zieh drei', second: 'Zweite Chance' },
  },
  about: {
    feat: {
      title: 'Der schlimmste Absturz',
      line: (name, points) => `${name} hatte ${points} auf der Hand und verlor alles.`,
    },
    pitch: 'Fordere dein Glück heraus. Noch eine Karte, oder Punkte sichern?',
    bots: ['Locker', 'Solide', 'Scharf'],
    score: inPoints,
    puzzles: 'Flip-7-Rätsel',
    challenge: 'Allein bis 200',
    suits: 'Jede Runde, ab 8',
    daily: 'Flip 7 des Tages',
  },
  lesson: (target) => [
    'Du hast eine 5. Tippe auf „Karte“ für noch eine.',
    'Zahlen werden addiert: bisher 13. Riskier es und zieh weiter.',
    'Eine zweite 5! Ein Doppel wirft dich raus, und die Runde bringt nichts.',
    'Neue Runde, neue Hand. Zieh eine Karte.',
    'Eine Aktionskarte! Tippe auf Pixel, um Pixel einzufrieren.',
    'Jetzt gehört die Runde dir. Zieh eine Karte.',
    '18 Punkte. Tippe auf „Stopp“, dann sind sie sicher.',
    `Sieben verschiedene Zahlen bringen 15 extra. Wer zuerst ${target} hat, gewinnt.`,
  ],
};

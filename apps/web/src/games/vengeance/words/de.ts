import { award, formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('de');

export const de: typeof en = {
  table: {
    zeroWarning: 'Flip 7 oder nichts',
    tips: {
      turn: '„Karte“ zieht eine, ein Doppel wirft dich raus. Nach „Stopp“ kann deine Hand noch beklaut werden.',
    },
    choosingBonus: (name) => `Flip 7 für ${name}: +15, oder −15 für andere?`,
    rules: {
      brutalModifier: [
        'Minuskarten und ÷2',
        'Gib sie irgendwem, auch wer raus ist. ÷2 halbiert die Zahlen, und Minuskarten können unter 0 führen.',
      ],
      aim: [
        'Karte oder Stopp',
        'Zieh eine Karte oder hör auf. Deine Zahlen zählen, doch bis zum Rundenende ist nichts sicher: Wer nicht raus ist, kann bestohlen oder zum Ziehen gezwungen werden.',
      ],
      bust: [
        'Ein Doppel wirft dich raus',
        'Eine Zahl, die du schon hast, wirft dich raus, ob gezogen, geklaut oder getauscht. Es gibt dreizehn 13er, zwölf 12er und so weiter.',
      ],
      zero: ['Die Null', 'Wer sie hat, darf nicht aufhören und bekommt 0, außer mit einem Flip 7.'],
      unlucky7: ['Pech-7', 'Sie wirft alle anderen Karten der Hand ab und zählt dann als 7.'],
      lucky13: ['Glücks-13', 'Mit ihr darf eine Hand zwei 13er haben, und beide zählen, doch eine dritte wirft raus.'],
      modifier: [
        'Minuskarten und ÷2',
        'Wer eine zieht, gibt sie jemandem, der nicht raus ist: ÷2 halbiert die Zahlen, Minuskarten gehen danach ab.',
      ],
      oneMore: ['Nur noch eine', 'Wer sie zieht, tippt jemanden an, der noch eine Karte nimmt und dann aufhören muss.'],
      flip4: [
        'Zieh vier',
        'Wer sie zieht, tippt jemanden an, der vier Karten nimmt und danach alle spielt, die keine Zahlen sind.',
      ],
      steal: [
        'Klauen',
        'Wer sie zieht, bestimmt einen Dieb, meist sich selbst, der eine Karte aus einer anderen Hand nimmt.',
      ],
      swap: [
        'Tausch',
        'Wer ihn zieht, tippt zwei Karten in zwei Händen an, die den Platz wechseln und beide rauswerfen können.',
      ],
      discard: [
        'Abwurf',
        'Wer ihn zieht, tippt eine Karte in einer Hand an, die nicht raus ist, und sie wird abgelegt.',
      ],
      finePrint: [
        'Das Kleingedruckte',
        'Eine Karte muss gespielt werden, wenn es geht, auch gegen dich selbst. Gibt es nur eine Antwort, wird nicht gefragt. Eine Runde fällt nur bei Brutal unter 0. Ab 19 Spielern gibt es zwei Kartensätze. Wir kennen das Spiel aus veröffentlichten Zusammenfassungen, nicht aus der Anleitung.',
      ],
      allAtOnce: [
        'Hausregel: alle zugleich',
        'Alle wählen geheim. Erst gilt jedes Stopp, dann kommen die Karten der Reihe nach, jede wird ganz ausgespielt. Wer bis dahin raus ist oder aufhören musste, bekommt keine. Mit der Null muss man ziehen.',
      ],
    },
    brutal: {
      label: 'Brutal',
      help: 'Punkte können unter 0 fallen, Minuskarten treffen auch Ausgeschiedene, und ein Flip 7 kann anderen 15 abziehen.',
    },
    awards: {
      vengeful: award('Rachsüchtig', (points) => `Kostete die anderen ${count(points, 'Punkt', 'Punkte')}`),
      wronged: award('Prügelknabe', (points) => `${count(points, 'Punkt', 'Punkte')} an Freunde verloren`),
    },
    quips: {
      harm: [
        'Nichts Persönliches.',
        'Das wird nicht vergessen.',
        'Die Rache ist nur eine Karte entfernt.',
        'Am helllichten Tag!',
        'Und das mit diesem Lächeln.',
        'Da läuft heute jemand heim.',
      ],
      banked: ['Wenn das nur sicher wäre.', 'Diese Hand ist jetzt ein Ziel.', 'Daumen drücken.'],
    },
    say: {
      stayedFor: {
        timer: (name, points) => `Für ${name} ist die Zeit um: Stopp bei ${points}.`,
        away: (name, points) => `${name} ist weg und bleibt bei ${points}.`,
      },
      own: {
        discard: (name, card) => `${name} wirft die eigene Karte ${card} ab.`,
        swap: (name, card, other, whose) => `${name} tauscht die eigene Karte ${card} gegen ${other} von ${whose}.`,
      },
      yours: {
        steal: (name, card) => `${name} klaut dir ${card}!`,
        discard: (name, card) => `${name} wirft deine Karte ${card} ab!`,
        swap: (name, card, other) => `${name} tauscht deine Karte ${card} gegen ${other}!`,
        given: (name, card) => `${name} spielt ${card} gegen dich!`,
      },
      steal: (name, card, victim) => `${name} klaut ${victim} die Karte ${card}.`,
      discard: (name, card, victim) => `${name} wirft ${card} von ${victim} ab.`,
      swap: (name, one, first, other, second) => `${name} tauscht ${one} von ${first} gegen ${other} von ${second}.`,
      given: (name, card, target) => `${name} spielt ${card} auf ${target}.`,
      taken: (name, card) => `${name} nimmt ${card} selbst.`,
      thief: (name) => `${name} darf eine Karte klauen …`,
      drawn: (name, card) => `${name} zieht ${card}.`,
      aside: (name, card) => `${card} wartet, bis ${name} alle vier hat.`,
      unplayable: (card) => `${card} lässt sich nicht spielen und wird abgelegt.`,
      madeToStay: (name) => `${name} muss jetzt aufhören.`,
      zero: (name) => `Die Null! Für ${name} heißt es Flip 7 oder nichts.`,
      unlucky: (name) => `Pech-7! ${name} verliert alle anderen Karten.`,
      bonusKept: (name) => `${name} behält die 15.`,
      bonusSpent: (name, target) => `${name} zieht ${target} 15 ab.`,
      stayed: (name, points) => `${name} hört bei ${points} auf, vorerst.`,
    },
    will: {
      bust: (name) => `${name} fliegt raus`,
      flip7: (name) => `Flip 7 für ${name}`,
    },
    cards: {
      zero: 'Die Null',
      unlucky7: 'Pech-7',
      lucky13: 'Glücks-13',
      half: '÷2',
      'one-more': 'Nur noch eine',
      flip4: 'Zieh vier',
      steal: 'Klauen',
      swap: 'Tausch',
      discard: 'Abwurf',
    },
    aim: {
      modifier: 'Tippe an, wer sie bekommt',
      'one-more': 'Tippe an, wer eine letzte zieht',
      flip4: 'Tippe an, wer vier zieht',
      thief: 'Tippe an, wer klauen darf',
      steal: 'Tippe eine Karte zum Klauen an',
      swap: 'Tippe zwei Karten zum Tauschen an',
      discard: 'Tippe eine Karte zum Abwerfen an',
      bonus: 'Tippe dich an für +15 oder andere für −15',
    },
    stamps: {
      steal: 'Geklaut!',
      swap: 'Getauscht!',
      discard: 'Weg!',
      modifier: 'Autsch!',
      'one-more': 'Noch eine!',
      flip4: 'Zieh vier!',
      unlucky7: 'Alles weg!',
    },
    slides: [
      'Zieh eine Karte, oder hör auf und hoffe',
      'Zweimal dieselbe Zahl, und du bist raus',
      'Klaut, tauscht und verderbt euch die Hände',
      'Nichts ist sicher, bis die Runde endet',
    ],
  },
  about: {
    feat: {
      title: 'Der schlimmste Absturz',
      line: (name, points) => `${name} hatte ${points} auf der Hand und verlor alles.`,
    },
    pitch: 'Die gnadenlose Fortsetzung von Flip 7. Klauen, tauschen, nie sicher sein.',
    suits: 'Freunde, die es aushalten',
    bots: ['Locker', 'Solide', 'Schlau'],
    score: (points) => `${count(points, 'Punkt', 'Punkte')}`,
  },
  lesson: (target) => [
    'Du hast eine 8. Tippe auf „Karte“ für noch eine.',
    'Zahlen werden addiert: bisher 11. Riskier es und zieh weiter.',
    'Eine zweite 8! Ein Doppel wirft dich raus, und die Runde bringt nichts.',
    'Neue Runde, neue Hand. Zieh eine Karte.',
    'Eine Minuskarte! Du wählst, wer sie bekommt. Tippe auf Pixel.',
    'Pixel hat aufgehört, doch hier ist das nicht sicher. Zieh.',
    'Klauen! Bestimme zuerst den Dieb: dich.',
    'Tippe auf Pixels 12, sieh, was passiert, und bestätige.',
    '16 Punkte. Hör auf und hoffe: Nichts ist sicher, bis die Runde endet.',
    `Sieben verschiedene Zahlen bringen 15 extra. Wer zuerst ${target} hat, gewinnt.`,
  ],
};

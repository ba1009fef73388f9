import { award, formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  table: {
    zeroWarning: 'Flip 7 o nada',
    tips: {
      turn: '«Carta» roba otra, y con una repetida pierdes. Tras «Me planto» aún pueden robarte.',
    },
    choosingBonus: (name) => `Flip 7 de ${name}: ¿+15, o −15 a un rival?`,
    rules: {
      brutalModifier: [
        'Restas y ÷2',
        'Dásela a cualquiera, aunque haya perdido. ÷2 divide sus números, y las restas pueden bajar de 0.',
      ],
      aim: [
        'Pide o plántate',
        'Pide carta o plántate. Tus números suman, pero nada se guarda hasta el final de la ronda: a quien no haya perdido aún se le puede robar u obligar a sacar.',
      ],
      bust: [
        'Una repetida pierde',
        'Un número que ya tienes te hace perder, lo saques, lo robes o te lo cambien. Hay trece 13, doce 12, y así.',
      ],
      zero: ['El Cero', 'Quien lo tiene no puede plantarse, y puntúa 0 salvo que haga un Flip 7.'],
      unlucky7: ['7 gafe', 'Descarta todas las demás cartas de la mano, y luego cuenta como un 7.'],
      lucky13: ['13 de la suerte', 'Con él una mano puede tener dos 13, y ambos suman, pero un tercero pierde.'],
      modifier: [
        'Restas y ÷2',
        'Quien saca una se la da a alguien que no haya perdido: ÷2 parte sus números por la mitad, y las restas van después.',
      ],
      oneMore: ['Solo una más', 'Quien la saca toca a alguien, que coge una carta más y luego debe plantarse.'],
      flip4: [
        'Saca cuatro',
        'Quien la saca toca a alguien, que coge cuatro cartas y luego juega las que no sean números.',
      ],
      steal: [
        'Robo',
        'Quien lo saca elige un ladrón, casi siempre a sí mismo, que toca una carta de otra mano y se la queda.',
      ],
      swap: [
        'Cambio',
        'Quien lo saca toca dos cartas de dos manos, que se intercambian y pueden hacer perder a ambos.',
      ],
      discard: ['Descarte', 'Quien lo saca toca una carta de una mano que no haya perdido, y se descarta.'],
      finePrint: [
        'La letra pequeña',
        'Una carta debe jugarse si se puede, incluso contra ti. Si solo hay una respuesta, no se pregunta. Una ronda solo baja de 0 en Brutal. Con más de 18 jugadores hay dos mazos. Partimos de resúmenes publicados del juego, no de su reglamento.',
      ],
      allAtOnce: [
        'Regla de la casa: todos a la vez',
        'Todos eligen en secreto. Primero van los que se plantan, y luego las cartas por orden, cada una hasta el final. Quien haya perdido o deba plantarse ya no recibe. Con El Cero solo se puede pedir.',
      ],
    },
    brutal: {
      label: 'Brutal',
      help: 'Se puede bajar de 0, las restas alcanzan a quien ya perdió, y un Flip 7 puede quitarle 15 a un rival.',
    },
    awards: {
      vengeful: award('Sed de venganza', (points) => `Les costó ${count(points, 'punto')} a los demás`),
      wronged: award('Saco de golpes', (points) => `${count(points, 'punto')} a manos de sus amigos`),
    },
    quips: {
      harm: [
        'No es nada personal.',
        'Esto no se olvida.',
        'La venganza está a una carta.',
        '¡A plena luz del día!',
        'Y parecían amigos.',
        'Alguien vuelve a casa andando.',
      ],
      banked: ['Ojalá estuviera a salvo.', 'Esa mano ya es un blanco.', 'A cruzar los dedos.'],
    },
    say: {
      stayedFor: {
        timer: (name, points) => `A ${name} se le acabó el tiempo, y se planta con ${points}.`,
        away: (name, points) => `${name} no está, y se planta con ${points}.`,
      },
      own: {
        discard: (name, card) => `${name} descarta su carta ${card}.`,
        swap: (name, card, other, whose) => `${name} cambia su carta ${card} por ${other} de ${whose}.`,
      },
      yours: {
        steal: (name, card) => `¡${name} te roba ${card}!`,
        discard: (name, card) => `¡${name} te descarta ${card}!`,
        swap: (name, card, other) => `¡${name} te cambia ${card} por ${other}!`,
        given: (name, card) => `¡${name} te juega ${card}!`,
      },
      steal: (name, card, victim) => `${name} le roba ${card} a ${victim}.`,
      discard: (name, card, victim) => `${name} descarta ${card} de ${victim}.`,
      swap: (name, one, first, other, second) => `${name} cambia ${one} de ${first} por ${other} de ${second}.`,
      given: (name, card, target) => `${name} le juega ${card} a ${target}.`,
      taken: (name, card) => `${name} se queda ${card}.`,
      thief: (name) => `${name} va a robar una carta…`,
      drawn: (name, card) => `${name} saca ${card}.`,
      aside: (name, card) => `${card} espera a que ${name} saque las cuatro.`,
      unplayable: (card) => `${card} no se puede jugar, y se descarta.`,
      madeToStay: (name) => `${name} tiene que plantarse.`,
      zero: (name) => `¡El Cero! Para ${name} es Flip 7 o nada.`,
      unlucky: (name) => `¡7 gafe! ${name} pierde todas las demás.`,
      bonusKept: (name) => `${name} se queda los 15.`,
      bonusSpent: (name, target) => `${name} le quita 15 a ${target}.`,
      stayed: (name, points) => `${name} se planta con ${points}, de momento.`,
    },
    will: {
      bust: (name) => `${name} pierde`,
      flip7: (name) => `Flip 7 para ${name}`,
    },
    cards: {
      zero: 'El Cero',
      unlucky7: '7 gafe',
      lucky13: '13 de la suerte',
      half: '÷2',
      'one-more': 'Solo una más',
      flip4: 'Saca cuatro',
      steal: 'Robo',
      swap: 'Cambio',
      discard: 'Descarte',
    },
    aim: {
      modifier: 'Toca a quién va',
      'one-more': 'Toca quién saca una última',
      flip4: 'Toca quién saca cuatro',
      thief: 'Toca quién roba',
      steal: 'Toca la carta que robas',
      swap: 'Toca dos cartas para cambiarlas',
      discard: 'Toca la carta que se descarta',
      bonus: 'Tócate para +15, o a un rival para −15',
    },
    stamps: {
      steal: '¡Robada!',
      swap: '¡Cambio!',
      discard: '¡Fuera!',
      modifier: '¡Ay!',
      'one-more': '¡Una más!',
      flip4: '¡Cuatro!',
      unlucky7: '¡Barrida!',
    },
    slides: [
      'Pide carta, o plántate y reza',
      'El mismo número dos veces, y pierdes',
      'Robad, cambiad y estropeaos las manos',
      'Nada está a salvo hasta el final de la ronda',
    ],
  },
  about: {
    feat: {
      title: 'El peor batacazo',
      line: (name, points) => `${name} tenía ${points} en la mano, y lo perdió todo.`,
    },
    pitch: 'La secuela despiadada de Flip 7. Roba, cambia y no te fíes nunca.',
    suits: 'Amigos que lo aguanten',
    bots: ['Relajado', 'Constante', 'Astuto'],
    score: (points) => `${count(points, 'punto')}`,
  },
  lesson: (target) => [
    'Tienes un 8. Toca «Carta» para pedir otra.',
    'Los números suman: 11 por ahora. Tienta a la suerte y pide otra.',
    '¡Otro 8! Con una repetida pierdes, y esta ronda no puntúas.',
    'Ronda nueva, mano nueva. Pide carta.',
    '¡Una resta! Tú eliges a quién va. Toca a Pixel.',
    'Pixel se ha plantado, pero aquí eso no protege. Pide carta.',
    '¡Un Robo! Primero elige al ladrón: tú.',
    'Toca el 12 de Pixel, mira qué pasará y confirma.',
    '16 puntos. Plántate y reza: nada está a salvo hasta el final de la ronda.',
    `Siete números distintos dan 15 más. Gana quien llegue antes a ${target}.`,
  ],
};

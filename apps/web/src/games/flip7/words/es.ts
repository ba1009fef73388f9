import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  run: {
    aim: 'Llega a 200 en las menos rondas que puedas.',
    splits: 'Puntos por ronda',
    under: (rounds) => `${count(rounds, 'ronda')} bajo par`,
    over: (rounds) => `${count(rounds, 'ronda')} sobre par`,
    level: 'Tantas rondas como el par',
    key: 'Cada cuadro es una ronda: verde por delante del par, amarillo igual, rojo por detrás.',
    judged: (right, all) => `Mejor decisión: ${right} de ${all} veces`,
    parted: (round, points) => `Se separaron en la ronda ${round}, con ${count(points, 'punto')} en la mano.`,
    stayed: (points) => `Se plantó, con ${points}`,
    hit: (points) => `Pidió carta, e hizo ${points}`,
    bust: 'Pidió carta, y perdió',
    same: 'Las mismas decisiones, de principio a fin.',
  },
  table: {
    tips: {
      double: '×2 dobla los números de su mano, pero no las sumas. Nunca te hace perder.',
      plus: 'Una carta de suma añade sus puntos. Nunca te hace perder, y no cuenta entre los siete números.',
      freeze:
        'Hielo acaba la ronda de alguien con los puntos que tenga: quien lo roba toca a quién va, o se lo queda si no hay nadie más.',
      flip3:
        'Roba tres obliga a alguien a coger tres cartas: quien la saca toca a quién va, o las coge si no hay nadie más.',
      second: 'Otra vida anula sola una repetida, así que quien la tenga puede pedir sin miedo.',
    },
    rules: {
      deck: [
        'Los números altos arriesgan',
        'Hay doce 12, once 11, y así hasta un 1, más un solo 0. Toca el mazo para ver qué queda.',
      ],
      modifiers: [
        'Cartas extra',
        '×2 dobla tus números; las de suma se añaden después. Nunca te hacen perder, y no cuentan para los siete.',
      ],
      freeze: ['Hielo', 'Dásela a quien siga jugando, tú incluido. Guarda su mano, y su ronda termina.'],
      flip3: [
        'Roba tres',
        'Quien elijas roba tres cartas. Un Hielo o un Roba tres entre ellas espera a la tercera, y se pierde si sale una repetida.',
      ],
      second: ['Otra vida', 'Anula una repetida y se va. Solo puedes tener una: la que sobra pasa a quien no tenga.'],
      finePrint: [
        'La letra pequeña',
        'Una carta de acción en el reparto se juega al momento. Si solo hay un objetivo, no se pregunta. Las cartas en espera se juegan en orden, aunque estés congelado. Con más de 18 jugadores hay dos mazos, y dos ×2 doblan dos veces. Si no queda ningún número, la ronda se cuenta como esté.',
      ],
    },
    say: {
      second: (name) => `${name} tiene Otra vida: se le perdona una repetida.`,
      spare: (name) => `${name} ya tiene Otra vida, y no puede quedarse esta.`,
      saved: (name, card) => `¡Otro ${card}, pero Otra vida salva a ${name}!`,
      aimed: {
        freeze: (name, target) =>
          target ? `${name} congela a ${target}, que guarda y para.` : `${name} se queda el Hielo, guarda y para.`,
        flip3: (name, target) => (target ? `${name} hace robar tres a ${target}.` : `${name} roba las tres cartas.`),
        second: (name, target) => `${name} da Otra vida a ${target}.`,
      },
      spareDiscarded: 'Nadie puede quedarse la Otra vida que sobra, y se descarta.',
      aside: (name, card) => `${name} aparta «${card}» hasta robar las tres.`,
    },
    quips: {
      saved: ['¡Por los pelos!', 'Esa era la red.', 'Ya pueden respirar.', 'Le quedan seis vidas.'],
      freeze: ['Qué frialdad.', 'No es nada personal.', 'Abrígate bien.', 'Adiós a una amistad.'],
      flip3: ['Agárrate.', '¿Regalo o trampa?', 'Cuánta generosidad.', '¡Contemos todos!'],
    },
    stamps: {
      saved: '¡A salvo!',
      freeze: '¡Hielo!',
      flip3: '¡Roba tres!',
    },
    slides: [
      'Pide carta, o plántate y guarda tus puntos',
      'El mismo número dos veces, y lo pierdes todo',
      'Congela a un amigo, obliga a robar tres, o ten suerte',
      'Siete números distintos: ¡Flip 7!',
    ],
    aim: { freeze: 'Toca a quién congelar', flip3: 'Toca quién roba tres', second: 'Toca quién se la queda' },
    cards: { freeze: 'Hielo', flip3: 'Roba tres', second: 'Otra vida' },
  },
  about: {
    feat: {
      title: 'El peor batacazo',
      line: (name, points) => `${name} tenía ${points} en la mano, y lo perdió todo.`,
    },
    pitch: 'Tienta a la suerte. ¿Otra carta, o te plantas?',
    bots: ['Tranquilo', 'Firme', 'Astuto'],
    score: (points) => count(points, 'punto'),
    puzzles: 'Problemas de Flip 7',
    challenge: 'A 200 en solitario',
    suits: 'Cualquier grupo, desde 8 años',
    daily: 'El Flip 7 de hoy',
  },
  lesson: (target) => [
    'Tienes un 5. Toca «Carta» para pedir otra.',
    'Los números suman: 13 por ahora. Tienta a la suerte y pide otra.',
    '¡Otro 5! Con una repetida pierdes, y esta ronda no puntúas.',
    'Ronda nueva, mano nueva. Pide carta.',
    '¡Una carta de acción! Toca a Pixel para congelarlo.',
    'Ahora la ronda es tuya. Pide carta.',
    '18 puntos. Toca «Me planto» y quedan a salvo.',
    `Siete números distintos dan 15 más. Gana quien llegue antes a ${target}.`,
  ],
};

import { formatsFor } from '../../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  coach: {
    columns: ['Ronda', 'Mano', 'Elegida', 'Mejor', 'Coste'],
    chance: 'Probabilidad de ganar',
    toWin: 'Gana',
    roundsInAll: 'Rondas previstas',
    roundsLeft: 'Rondas que faltan: mejor cuantas menos',
    working: 'Repasando la partida…',
    fromTo: (name, start, end) => `${name} pasó del ${start} al ${end}. Se debió a:`,
    fromToAlone: (name, start, end) =>
      `El mejor juego tarda ${start} rondas de media, y ${name} tardó ${end}. Se debió a:`,
    chanceAfter: (name) => `Probabilidad de que gane ${name} tras cada opción`,
    accuracyHelp: 'Es cuánto se conservó de lo que había en juego: un desliz cuesta menos que un error grave.',
    busted: (name) => `La opción elegida arruina la mano de ${name}.`,
    bestWas: (choice) => `Lo mejor era: ${choice}. Las cartas son nuevas, así que también puede salir mal.`,
    luck: 'Suerte',
    choices: 'Sus decisiones',
    others: 'Errores ajenos',
    accuracy: (share, choices) =>
      `Precisión: ${share} en ${count(choices, 'decisión de verdad', 'decisiones de verdad')}.`,
    turningPoints: 'Momentos clave',
    noTurningPoints: 'Ninguna decisión pesó mucho. Esta vez decidieron las cartas.',
    mistake: 'Error',
    goodCall: 'Bien jugado',
    best: 'La mejor',
    chosen: 'Elegida',
    tryAgain: 'Inténtalo de nuevo',
    startOver: 'Volver a ese momento',
    toReview: 'Volver al repaso',
    everyChoice: 'Todas las decisiones',
    obvious: (choices) => `Las decisiones obvias no aparecen ni cuentan: hubo ${choices}.`,
    rating: (rating) => `Nivel ${rating}`,
    hitOrStay: '¿Carta o te plantas? ¿Qué gana más partidas?',
    secondTry: 'Este ya lo fallaste. No cambia tu nivel.',
    right: '✓ Correcto',
    wrong: '✕ No es lo mejor',
    nextPuzzle: 'Siguiente problema',
    themes: {
      lead: 'Defender la ventaja',
      chase: 'Remontada',
      finish: 'La meta',
      deck: 'Contar el mazo',
      target: 'A quién apuntar',
    },
    why: {
      stayWins: 'Plantarse gana la partida seguro, así que pedir no aporta nada.',
      overTheLine: 'Plantarse lleva al equipo a la meta, y ya no queda ningún rival.',
      safe: 'La próxima carta no puede arruinar esta mano: pedir sale gratis.',
      short: (risk, rival, by) =>
        `Riesgo del ${risk}, pero al plantarse faltan ${by} para superar a ${rival}, que ya tiene para ganar.`,
      hardToCatch: (risk, rival, needs) =>
        `Plantarse llega a la meta en cabeza, y ${rival} necesita ${needs} más: ampliar la ventaja no vale un ${risk} de riesgo.`,
      easyToCatch: (risk, rival, needs) =>
        `Plantarse llega a la meta, pero ${rival} aún adelanta con ${needs} más: con un ${risk} de riesgo, conviene ampliar.`,
      thinCushion: (risk, over) =>
        `Con ${over} de margen sobre la meta, un solo ataque quita la victoria: con un ${risk} de riesgo, conviene ampliarlo.`,
      nearTheLine: (risk, needs) =>
        `Con solo ${needs} más se llega a la meta en esta ronda, y eso vale un ${risk} de riesgo.`,
      rivalNearTheLine: (risk, rival, needs) =>
        `${rival} está a solo ${needs} de la meta: no hay tiempo para ir a lo seguro, ni con un ${risk} de riesgo.`,
      ahead: (risk, rival, by) =>
        `Plantarse asegura ${by} de ventaja sobre ${rival}, y ampliarla no vale un ${risk} de riesgo.`,
      behind: (risk, rival, by) =>
        `Al plantarse quedan ${by} de desventaja con ${rival}: hace falta una gran ronda, aun con un ${risk} de riesgo.`,
      oneFromSeven: (risk, points) =>
        `Un número más es un Flip 7, que suma 15 y cierra la ronda: vale jugarse ${points} con un ${risk} de riesgo.`,
      fewRepeats: (risk, usual) =>
        `Muchos números de esta mano ya han salido: solo un ${risk} de riesgo, frente al ${usual} de un mazo entero.`,
      manyRepeats: (risk, usual) =>
        `El mazo está lleno de números de esta mano: un ${risk} de riesgo, frente al ${usual} de un mazo entero.`,
      worthTheRisk: (risk, points) =>
        `Con ${points} en juego y un ${risk} de riesgo, otra carta gana más de lo que arriesga.`,
      notWorthTheRisk: (risk, points) =>
        `Con ${points} en juego y un ${risk} de riesgo, otra carta arriesga más de lo que gana.`,
    },
    aim: {
      busts: (name, points) => `La mejor opción arruina la mano de ${name}, que tiene ${points}.`,
      makesSeven: (name) => `La mejor opción le da un Flip 7 a ${name}.`,
      draws: (name, risk, points) => `Que robe ${name}: cerca de un ${risk} de riesgo, con ${points} que perder.`,
      takes: (name, risk, points) =>
        `Las cartas le sirven más a ${name}: cerca de un ${risk} de riesgo, con ${points} en juego.`,
      stops: (name, points, total) => `Frena a ${name} en ${points}, con un total de ${total}.`,
      banks: (name, points, total) => `Lo mejor es asegurarle ${points} a ${name}, con un total de ${total}.`,
      gains: (name, points) => `Con la mejor opción, ${name} gana ${points}.`,
      loses: (name, points) => `Con la mejor opción, ${name} pierde ${points}.`,
      hinders: (name) =>
        `Aún no cambia ningún marcador, pero es lo que más perjudica a ${name} en lo que queda de ronda.`,
      helps: (name) =>
        `Aún no cambia ningún marcador, pero deja a ${name} en la mejor situación para lo que queda de ronda.`,
      threat: (name) => `${name} es el rival con más opciones.`,
    },
  },
};

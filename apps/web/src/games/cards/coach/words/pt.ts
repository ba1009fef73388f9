import { formatsFor } from '../../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('pt');

export const pt: typeof en = {
  coach: {
    columns: ['Rodada', 'Mão', 'Escolha', 'Melhor', 'Custo'],
    chance: 'Chance de vencer',
    toWin: 'Vence',
    roundsInAll: 'Rodadas previstas',
    roundsLeft: 'Rodadas que faltam: quanto menos, melhor',
    working: 'Analisando a partida…',
    fromTo: (name, start, end) => `${name} foi de ${start} para ${end}. O motivo:`,
    fromToAlone: (name, start, end) =>
      `O melhor jogo leva ${start} rodadas em média, e ${name} levou ${end}. O motivo:`,
    chanceAfter: (name) => `Chance de ${name} vencer após cada escolha`,
    accuracyHelp: 'É quanto se manteve do que estava em jogo: um deslize custa menos que um erro grave.',
    busted: (name) => `A escolha feita estoura ${name}.`,
    bestWas: (choice) => `O melhor era: ${choice}. As cartas são novas, então até isso pode perder.`,
    luck: 'Sorte',
    choices: 'Suas escolhas',
    others: 'Erros dos outros',
    accuracy: (share, choices) =>
      `Precisão: ${share} em ${count(choices, 'escolha de verdade', 'escolhas de verdade')}.`,
    turningPoints: 'Momentos decisivos',
    noTurningPoints: 'Nenhuma escolha pesou muito. Desta vez as cartas decidiram.',
    mistake: 'Erro',
    goodCall: 'Boa jogada',
    best: 'A melhor',
    chosen: 'Escolhida',
    tryAgain: 'Tentar de novo',
    startOver: 'Voltar àquele momento',
    toReview: 'Voltar à análise',
    everyChoice: 'Todas as escolhas',
    obvious: (choices) => `As escolhas óbvias ficam de fora e não contam: foram ${choices}.`,
    rating: (rating) => `Nível ${rating}`,
    hitOrStay: 'Carta ou parar: o que vence mais partidas?',
    secondTry: 'Você já errou este. Ele não muda seu nível.',
    right: '✓ Certo',
    wrong: '✕ Não é o melhor',
    nextPuzzle: 'Próximo problema',
    themes: {
      lead: 'Defender a liderança',
      chase: 'Perseguição',
      finish: 'A chegada',
      deck: 'Contar o monte',
      target: 'Em quem mirar',
    },
    why: {
      stayWins: 'Parar vence a partida com certeza, então pedir não traz nada.',
      overTheLine: 'Parar leva a equipe à meta, e nenhum rival segue na rodada.',
      safe: 'A próxima carta não pode estourar esta mão: pedir sai de graça.',
      short: (risk, rival, by) =>
        `Risco de ${risk}, mas parando faltam ${by} para passar ${rival}, que já tem pontos para vencer.`,
      hardToCatch: (risk, rival, needs) =>
        `Parar chega à meta na frente, e ${rival} precisa de mais ${needs}: ampliar a vantagem não vale ${risk} de risco.`,
      easyToCatch: (risk, rival, needs) =>
        `Parar chega à meta, mas ${rival} ainda passa com mais ${needs}: com ${risk} de risco, vale ampliar.`,
      thinCushion: (risk, over) =>
        `Com ${over} de folga sobre a meta, um só ataque tira a vitória: com ${risk} de risco, vale ampliar.`,
      nearTheLine: (risk, needs) => `Só mais ${needs} e a meta vem nesta rodada, o que vale ${risk} de risco.`,
      rivalNearTheLine: (risk, rival, needs) =>
        `${rival} está a só ${needs} da meta: não há tempo para cautela, mesmo com ${risk} de risco.`,
      ahead: (risk, rival, by) =>
        `Parar garante ${by} de vantagem sobre ${rival}, e ampliar não vale ${risk} de risco.`,
      behind: (risk, rival, by) =>
        `Parando, ficam ${by} atrás de ${rival}: é preciso uma grande rodada, mesmo com ${risk} de risco.`,
      oneFromSeven: (risk, points) =>
        `Mais um número é um Flip 7, que soma 15 e encerra a rodada: vale apostar ${points} com ${risk} de risco.`,
      fewRepeats: (risk, usual) =>
        `Muitos números desta mão já saíram: só ${risk} de risco, contra ${usual} num monte inteiro.`,
      manyRepeats: (risk, usual) =>
        `O monte está cheio de números desta mão: ${risk} de risco, contra ${usual} num monte inteiro.`,
      worthTheRisk: (risk, points) =>
        `Com ${points} em jogo e ${risk} de risco, outra carta ganha mais do que arrisca.`,
      notWorthTheRisk: (risk, points) =>
        `Com ${points} em jogo e ${risk} de risco, outra carta arrisca mais do que ganha.`,
    },
    aim: {
      busts: (name, points) => `A melhor escolha estoura ${name}, que tem ${points}.`,
      makesSeven: (name) => `A melhor escolha dá um Flip 7 a ${name}.`,
      draws: (name, risk, points) => `Faça ${name} comprar: cerca de ${risk} de risco, com ${points} a perder.`,
      takes: (name, risk, points) =>
        `As cartas valem mais para ${name}: cerca de ${risk} de risco, com ${points} em jogo.`,
      stops: (name, points, total) => `Pare ${name} em ${points}, com um total de ${total}.`,
      banks: (name, points, total) => `O melhor é garantir ${points} para ${name}, com um total de ${total}.`,
      gains: (name, points) => `Com a melhor escolha, ${name} ganha ${points}.`,
      loses: (name, points) => `Com a melhor escolha, ${name} perde ${points}.`,
      hinders: (name) => `Nenhum placar muda ainda, mas é o que mais atrapalha ${name} no resto da rodada.`,
      helps: (name) => `Nenhum placar muda ainda, mas deixa ${name} na melhor situação para o resto da rodada.`,
      threat: (name) => `${name} é o rival com mais chances.`,
    },
  },
};

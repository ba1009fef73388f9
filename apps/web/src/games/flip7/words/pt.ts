import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('pt');

export const pt: typeof en = {
  run: {
    aim: 'Chegue a 200 no menor número de rodadas.',
    splits: 'Pontos por rodada',
    under: (rounds) => `${count(rounds, 'rodada')} abaixo do par`,
    over: (rounds) => `${count(rounds, 'rodada')} acima do par`,
    level: 'Tantas rodadas quanto o par',
    key: 'Cada quadrado é uma rodada: verde à frente do par, amarelo igual, vermelho atrás.',
    judged: (right, all) => `Melhor escolha: ${right} de ${all} vezes`,
    parted: (round, points) => `Os caminhos se separaram na rodada ${round}, com ${count(points, 'ponto')} na mão.`,
    stayed: (points) => `Parou, com ${points}`,
    hit: (points) => `Pediu carta, e fez ${points}`,
    bust: 'Pediu carta, e estourou',
    same: 'As mesmas escolhas, do início ao fim.',
  },
  table: {
    tips: {
      double: '×2 dobra os números da mão, mas não as cartas de mais. Nunca faz estourar.',
      plus: 'Uma carta de mais soma seus pontos. Nunca faz estourar, e não conta entre os sete números.',
      freeze:
        'Gelo encerra a rodada de alguém com os pontos que tem: quem o vira escolhe o alvo, ou fica com ele se não restar ninguém.',
      flip3:
        'Vire três obriga alguém a pegar três cartas: quem a vira escolhe o alvo, ou fica com ela se não restar ninguém.',
      second: 'Uma Segunda chance anula sozinha uma repetida, então quem a tem pode pedir sem medo.',
    },
    rules: {
      deck: [
        'Números altos são arriscados',
        'Há doze 12, onze 11, e assim até um 1, mais um único 0. Toque no monte para ver o que resta.',
      ],
      modifiers: [
        'Cartas de bônus',
        '×2 dobra seus números; as de soma entram depois. Elas nunca estouram, e não contam para os sete.',
      ],
      freeze: ['Gelo', 'Dê a quem ainda joga, inclusive você. A pessoa garante a mão, e a rodada dela acaba.'],
      flip3: [
        'Vire três',
        'Quem você escolher vira três cartas. Um Gelo ou Vire três entre elas espera a terceira, e se perde num estouro.',
      ],
      second: ['Segunda chance', 'Anula uma repetida e some. Só se pode ter uma: a que sobra vai para quem não tem.'],
      finePrint: [
        'As letras miúdas',
        'Uma carta de ação na distribuição é jogada na hora. Com um só alvo possível, não se pergunta. Cartas em espera são jogadas na ordem, mesmo por quem congelou. Acima de 18 jogadores há dois baralhos, e dois ×2 dobram duas vezes. Se não resta nenhum número, a rodada é contada como está.',
      ],
    },
    say: {
      second: (name) => `${name} tem uma Segunda chance: uma repetida é perdoada.`,
      spare: (name) => `${name} já tem uma Segunda chance, e não pode ficar com esta.`,
      saved: (name, card) => `Outro ${card}, mas a Segunda chance salva ${name}!`,
      aimed: {
        freeze: (name, target) =>
          target ? `${name} congela ${target}, que garante e para.` : `${name} fica com o Gelo, garante e para.`,
        flip3: (name, target) => (target ? `${name} faz ${target} virar três cartas.` : `${name} vira as três cartas.`),
        second: (name, target) => `${name} dá uma Segunda chance a ${target}.`,
      },
      spareDiscarded: 'Ninguém pode ficar com a Segunda chance que sobra, e ela é descartada.',
      aside: (name, card) => `${name} separa “${card}” até virar as três.`,
    },
    quips: {
      saved: ['Por um triz!', 'Essa era a rede.', 'Podem respirar.', 'Restam seis vidas.'],
      freeze: ['Que frieza.', 'Nada pessoal.', 'Leve um casaco.', 'Lá se vai uma amizade.'],
      flip3: ['Segure firme.', 'Presente ou cilada?', 'Quanta generosidade.', 'Vamos contar juntos!'],
    },
    stamps: {
      saved: 'Escapou!',
      freeze: 'Congelou!',
      flip3: 'Vire três!',
    },
    slides: [
      'Peça uma carta, ou pare e garanta os pontos',
      'O mesmo número duas vezes, e você estoura',
      'Congele um amigo, force três cartas, ou tenha sorte',
      'Sete números diferentes: Flip 7!',
    ],
    aim: { freeze: 'Toque em quem congelar', flip3: 'Toque em quem vira três', second: 'Toque em quem fica com ela' },
    cards: { freeze: 'Gelo', flip3: 'Vire três', second: 'Segunda chance' },
  },
  about: {
    feat: {
      title: 'O pior estouro',
      line: (name, points) => `${name} tinha ${points} na mão, e perdeu tudo.`,
    },
    pitch: 'Arrisque a sorte. Mais uma carta, ou garante os pontos?',
    bots: ['Tranquilo', 'Firme', 'Esperto'],
    score: (points) => count(points, 'ponto'),
    puzzles: 'Problemas de Flip 7',
    challenge: 'Até 200, sozinho',
    suits: 'Qualquer grupo, desde 8 anos',
    daily: 'O Flip 7 de hoje',
  },
  lesson: (target) => [
    'Você tem um 5. Toque em “Carta” para virar outra.',
    'Os números somam: 13 até agora. Arrisque e peça outra.',
    'Outro 5! Uma repetida estoura, e a rodada não vale nada.',
    'Nova rodada, nova mão. Peça uma carta.',
    'Uma carta de ação! Toque em Pixel para congelá-lo.',
    'Agora a rodada é sua. Peça uma carta.',
    '18 pontos. Toque em “Parar”, e eles estão garantidos.',
    `Sete números diferentes valem mais 15. Vence quem chegar a ${target}.`,
  ],
};

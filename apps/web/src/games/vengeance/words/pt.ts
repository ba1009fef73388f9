import { award, formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('pt');

export const pt: typeof en = {
  table: {
    zeroWarning: 'Flip 7 ou nada',
    tips: {
      turn: '“Carta” vira mais uma, e uma repetida estoura. Depois de “Parar”, ainda podem roubar você.',
    },
    choosingBonus: (name) => `Flip 7 de ${name}: +15, ou −15 para um rival?`,
    rules: {
      brutalModifier: [
        'Cartas de menos e ÷2',
        'Dê a qualquer um, mesmo a quem estourou. ÷2 divide os números, e as de menos podem levar abaixo de 0.',
      ],
      aim: [
        'Carta ou parar',
        'Peça carta ou pare. Seus números somam, mas nada está garantido até a rodada acabar: quem não estourou ainda pode ser roubado ou obrigado a virar.',
      ],
      bust: [
        'Uma repetida estoura',
        'Um número que você já tem estoura, seja virado, roubado ou trocado. Há treze 13, doze 12, e assim por diante.',
      ],
      zero: ['O Zero', 'Quem o tem não pode parar, e faz 0 a menos que complete um Flip 7.'],
      unlucky7: ['7 do azar', 'Descarta todas as outras cartas da mão, e depois conta como um 7.'],
      lucky13: ['13 da sorte', 'Com ele a mão pode ter dois 13, e os dois contam, mas um terceiro estoura.'],
      modifier: [
        'Cartas de menos e ÷2',
        'Quem vira uma a dá a alguém que não estourou: ÷2 divide os números, e as de menos saem depois.',
      ],
      oneMore: ['Só mais uma', 'Quem a vira toca em alguém, que pega mais uma carta e depois tem de parar.'],
      flip4: [
        'Vire quatro',
        'Quem a vira toca em alguém, que pega quatro cartas e depois joga as que não são números.',
      ],
      steal: [
        'Roubo',
        'Quem o vira escolhe um ladrão, em geral a si mesmo, que toca numa carta de outra mão e a leva.',
      ],
      swap: ['Troca', 'Quem a vira toca em duas cartas de duas mãos, que trocam de lugar e podem estourar as duas.'],
      discard: ['Descarte', 'Quem o vira toca numa carta de uma mão que não estourou, e ela é descartada.'],
      finePrint: [
        'As letras miúdas',
        'Uma carta tem de ser jogada se for possível, até contra você. Com uma só resposta, não se pergunta. Uma rodada só fica abaixo de 0 no Brutal. Acima de 18 jogadores há dois baralhos. Partimos de resumos publicados do jogo, não do livro de regras.',
      ],
      allAtOnce: [
        'Regra da casa: todos ao mesmo tempo',
        'Todos escolhem em segredo. Primeiro quem para, depois as cartas em ordem, cada uma até o fim. Quem já estourou ou teve de parar não recebe. Com O Zero só se pode pedir.',
      ],
    },
    brutal: {
      label: 'Brutal',
      help: 'Dá para ficar abaixo de 0, cartas de menos atingem quem estourou, e um Flip 7 pode tirar 15 de um rival.',
    },
    awards: {
      vengeful: award('Sede de vingança', (points) => `Custou ${count(points, 'ponto')} aos outros`),
      wronged: award('Saco de pancada', (points) => `${count(points, 'ponto')} nas mãos dos amigos`),
    },
    quips: {
      harm: [
        'Nada pessoal.',
        'Isso não será esquecido.',
        'A vingança está a uma carta.',
        'Em plena luz do dia!',
        'E pareciam tão amigos.',
        'Alguém vai voltar a pé.',
      ],
      banked: ['Quem dera estivesse a salvo.', 'Essa mão agora é um alvo.', 'Dedos cruzados.'],
    },
    say: {
      stayedFor: {
        timer: (name, points) => `O tempo de ${name} acabou, e para com ${points}.`,
        away: (name, points) => `${name} não está, e para com ${points}.`,
      },
      own: {
        discard: (name, card) => `${name} descarta a própria carta ${card}.`,
        swap: (name, card, other, whose) => `${name} troca a própria carta ${card} por ${other} de ${whose}.`,
      },
      yours: {
        steal: (name, card) => `${name} rouba seu ${card}!`,
        discard: (name, card) => `${name} descarta seu ${card}!`,
        swap: (name, card, other) => `${name} troca seu ${card} por ${other}!`,
        given: (name, card) => `${name} joga ${card} em você!`,
      },
      steal: (name, card, victim) => `${name} rouba ${card} de ${victim}.`,
      discard: (name, card, victim) => `${name} descarta ${card} de ${victim}.`,
      swap: (name, one, first, other, second) => `${name} troca ${one} de ${first} por ${other} de ${second}.`,
      given: (name, card, target) => `${name} joga ${card} em ${target}.`,
      taken: (name, card) => `${name} fica com ${card}.`,
      thief: (name) => `${name} vai roubar uma carta…`,
      drawn: (name, card) => `${name} vira ${card}.`,
      aside: (name, card) => `${card} espera ${name} virar as quatro.`,
      unplayable: (card) => `${card} não pode ser jogada, e é descartada.`,
      madeToStay: (name) => `${name} agora tem de parar.`,
      zero: (name) => `O Zero! Para ${name} é Flip 7 ou nada.`,
      unlucky: (name) => `7 do azar! ${name} perde todas as outras.`,
      bonusKept: (name) => `${name} fica com os 15.`,
      bonusSpent: (name, target) => `${name} tira 15 de ${target}.`,
      stayed: (name, points) => `${name} para com ${points}, por enquanto.`,
    },
    will: {
      bust: (name) => `${name} estoura`,
      flip7: (name) => `Flip 7 para ${name}`,
    },
    cards: {
      zero: 'O Zero',
      unlucky7: '7 do azar',
      lucky13: '13 da sorte',
      half: '÷2',
      'one-more': 'Só mais uma',
      flip4: 'Vire quatro',
      steal: 'Roubo',
      swap: 'Troca',
      discard: 'Descarte',
    },
    aim: {
      modifier: 'Toque em quem a leva',
      'one-more': 'Toque em quem vira a última',
      flip4: 'Toque em quem vira quatro',
      thief: 'Toque em quem vai roubar',
      steal: 'Toque na carta a roubar',
      swap: 'Toque em duas cartas para trocar',
      discard: 'Toque na carta a descartar',
      bonus: 'Toque em você para +15, ou num rival para −15',
    },
    stamps: {
      steal: 'Roubada!',
      swap: 'Trocou!',
      discard: 'Fora!',
      modifier: 'Ai!',
      'one-more': 'Mais uma!',
      flip4: 'Vire quatro!',
      unlucky7: 'Zerou!',
    },
    slides: [
      'Peça carta, ou pare e torça',
      'O mesmo número duas vezes, e você estoura',
      'Roube, troque e estrague a mão dos outros',
      'Nada está garantido até a rodada acabar',
    ],
  },
  about: {
    feat: {
      title: 'O pior estouro',
      line: (name, points) => `${name} tinha ${points} na mão, e perdeu tudo.`,
    },
    pitch: 'A sequência impiedosa de Flip 7. Roube, troque e nunca se sinta a salvo.',
    suits: 'Amigos que aguentam',
    bots: ['Tranquilo', 'Firme', 'Esperto'],
    score: (points) => `${count(points, 'ponto')}`,
  },
  lesson: (target) => [
    'Você tem um 8. Toque em “Carta” para virar outra.',
    'Os números somam: 11 até agora. Arrisque e peça outra.',
    'Outro 8! Uma repetida estoura, e a rodada não vale nada.',
    'Nova rodada, nova mão. Peça uma carta.',
    'Uma carta de menos! Você escolhe quem a leva. Toque em Pixel.',
    'Pixel parou, mas aqui isso não protege. Peça carta.',
    'Um Roubo! Primeiro escolha o ladrão: você.',
    'Toque no 12 de Pixel, veja o efeito e confirme.',
    '16 pontos. Pare e torça: nada está garantido até a rodada acabar.',
    `Sete números diferentes valem mais 15. Vence quem chegar a ${target}.`,
  ],
};

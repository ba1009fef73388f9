import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('fr');

export const fr: typeof en = {
  run: {
    aim: 'Atteignez 200 en un minimum de manches.',
    splits: 'Points par manche',
    under: (rounds) => `${count(rounds, 'manche')} sous le par`,
    over: (rounds) => `${count(rounds, 'manche')} au-dessus du par`,
    level: 'Autant de manches que le par',
    key: 'Un carré par manche : vert devant le par, jaune à égalité, rouge derrière.',
    judged: (right, all) => `Meilleur choix : ${right} fois sur ${all}`,
    parted: (round, points) => `Les parcours divergent à la manche ${round}, avec ${count(points, 'point')} en main.`,
    stayed: (points) => `Stop, pour ${points}`,
    hit: (points) => `Carte, pour ${points}`,
    bust: 'Carte, et perdu',
    same: 'Les mêmes choix, du début à la fin.',
  },
  table: {
    tips: {
      double: '×2 double les numéros de sa main, mais pas les bonus. Il ne fait jamais perdre.',
      plus: 'Un bonus ajoute ses points. Il ne fait jamais perdre, et ne compte pas parmi les sept numéros.',
      freeze:
        'Un Gel finit la manche de quelqu’un avec ses points actuels : qui le tire touche sa cible, ou le subit s’il ne reste personne.',
      flip3:
        'Trois cartes force quelqu’un à en tirer trois : qui la tire touche sa cible, ou la subit s’il ne reste personne.',
      second: 'Une Seconde chance annule d’elle-même un doublon : qui l’a peut tirer sans crainte.',
    },
    rules: {
      deck: [
        'Les gros numéros sont risqués',
        'Il y a douze 12, onze 11, et ainsi de suite jusqu’à un 1, plus un seul 0. Touchez la pioche pour voir ce qui reste.',
      ],
      modifiers: [
        'Cartes bonus',
        '×2 double vos numéros ; les « plus » s’ajoutent ensuite. Elles ne font jamais perdre, et ne comptent pas dans les sept.',
      ],
      freeze: [
        'Gel',
        'Donnez-le à quelqu’un encore en jeu, vous y compris. Sa main est encaissée, et sa manche finie.',
      ],
      flip3: [
        'Trois cartes',
        'La personne choisie tire trois cartes. Un Gel ou un Trois cartes tiré entre-temps attend la troisième, et disparaît si elle perd.',
      ],
      second: [
        'Seconde chance',
        'Elle annule un doublon, puis disparaît. On n’en garde qu’une : la suivante va à quelqu’un qui n’en a pas.',
      ],
      finePrint: [
        'Dans le détail',
        'Une carte action distribuée se joue tout de suite. S’il n’y a qu’une cible possible, elle est choisie d’office. Les cartes en attente se jouent dans l’ordre, même par un joueur gelé. Au-delà de 18 joueurs, on prend deux paquets, et deux ×2 doublent deux fois. S’il ne reste aucun numéro à tirer, la manche est comptée telle quelle.',
      ],
    },
    say: {
      second: (name) => `${name} a une Seconde chance : un doublon sera pardonné.`,
      spare: (name) => `${name} a déjà une Seconde chance, et ne peut pas garder celle-ci.`,
      saved: (name, card) => `Encore un ${card}, mais la Seconde chance sauve ${name} !`,
      aimed: {
        freeze: (name, target) =>
          target ? `${name} gèle ${target}, qui encaisse et s’arrête.` : `${name} prend le Gel, encaisse et s’arrête.`,
        flip3: (name, target) =>
          target ? `${name} fait tirer trois cartes à ${target}.` : `${name} tire les trois cartes.`,
        second: (name, target) => `${name} offre une Seconde chance à ${target}.`,
      },
      spareDiscarded: 'Personne ne peut prendre cette Seconde chance : elle est défaussée.',
      aside: (name, card) => `${name} met « ${card} » de côté jusqu’à la troisième.`,
    },
    quips: {
      saved: ['Quelle échappée !', 'C’était le filet.', 'On respire.', 'Encore huit vies.'],
      freeze: ['Ça jette un froid.', 'Rien de personnel.', 'Couvrez-vous bien.', 'Adieu, belle amitié.'],
      flip3: ['Accrochez-vous.', 'Cadeau ou piège ?', 'Quelle générosité.', 'On compte tous ensemble !'],
    },
    stamps: {
      saved: 'Sauvé !',
      freeze: 'Gelé !',
      flip3: 'Trois cartes !',
    },
    slides: [
      'Tirez une carte, ou arrêtez-vous et encaissez',
      'Deux fois le même numéro, et tout est perdu',
      'Gelez un ami, imposez trois cartes, ou ayez de la chance',
      'Sept numéros différents : Flip 7 !',
    ],
    aim: {
      freeze: 'Touchez qui sera gelé',
      flip3: 'Touchez qui tire trois cartes',
      second: 'Touchez qui reçoit cette carte',
    },
    cards: { freeze: 'Gel', flip3: 'Trois cartes', second: 'Seconde chance' },
  },
  about: {
    feat: {
      title: 'La pire chute',
      line: (name, points) => `${name} avait ${points} en main, et a tout perdu.`,
    },
    pitch: 'Tentez votre chance. Encore une carte, ou on encaisse ?',
    bots: ['Distrait', 'Prudent', 'Affûté'],
    score: (points) => count(points, 'point'),
    puzzles: 'Problèmes de Flip 7',
    challenge: 'Objectif 200',
    suits: 'Tout groupe, dès 8 ans',
    daily: 'Le Flip 7 du jour',
  },
  lesson: (target) => [
    'Vous avez un 5. Appuyez sur « Carte » pour en tirer une autre.',
    'Les numéros s’additionnent : déjà 13. Tentez votre chance, tirez encore.',
    'Un deuxième 5 ! Un doublon fait perdre, et la manche ne rapporte rien.',
    'Nouvelle manche, nouvelle main. Tirez une carte.',
    'Une carte action ! Touchez Pixel pour le geler.',
    'La manche est à vous. Tirez une carte.',
    '18 points. Appuyez sur « Stop », et ils sont à l’abri.',
    `Sept numéros différents valent 15 de plus. Le premier à ${target} gagne.`,
  ],
};

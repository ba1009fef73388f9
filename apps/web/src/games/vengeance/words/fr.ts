import { award, formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('fr');

export const fr: typeof en = {
  table: {
    zeroWarning: 'Flip 7 ou rien',
    tips: {
      turn: '« Carte » en tire une, et un doublon fait perdre. Après « Stop », on peut encore vous voler.',
    },
    choosingBonus: (name) => `Flip 7 de ${name} : +15, ou −15 à un rival ?`,
    rules: {
      brutalModifier: [
        'Malus et ÷2',
        'Donnez-le à n’importe qui, même à qui a perdu. ÷2 divise ses numéros, et les malus peuvent passer sous 0.',
      ],
      aim: [
        'Carte ou stop',
        'Tirez une carte, ou arrêtez-vous. Vos numéros s’ajoutent, mais rien n’est acquis avant la fin de la manche : qui n’a pas perdu peut être volé, ou forcé de tirer.',
      ],
      bust: [
        'Un doublon fait perdre',
        'Un numéro que vous avez déjà fait perdre, qu’il soit tiré, volé ou échangé. Il y a treize 13, douze 12, et ainsi de suite.',
      ],
      zero: ['Le Zéro', 'Qui l’a ne peut pas s’arrêter, et marque 0 sauf avec un Flip 7.'],
      unlucky7: ['7 maudit', 'Il défausse toutes les autres cartes de la main, puis compte comme un 7.'],
      lucky13: [
        '13 chanceux',
        'Avec lui, une main peut avoir deux 13, qui comptent tous deux, mais un troisième fait perdre.',
      ],
      modifier: [
        'Malus et ÷2',
        'Qui en tire un le donne à quelqu’un qui n’a pas perdu : ÷2 divise ses numéros, et les malus se retirent ensuite.',
      ],
      oneMore: ['Encore une', 'Qui la tire touche quelqu’un, qui prend une dernière carte puis doit s’arrêter.'],
      flip4: [
        'Quatre cartes',
        'Qui la tire touche quelqu’un, qui prend quatre cartes puis joue celles qui ne sont pas des numéros.',
      ],
      steal: [
        'Vol',
        'Qui le tire désigne un voleur, souvent soi-même, qui touche une carte d’une autre main et la prend.',
      ],
      swap: [
        'Échange',
        'Qui le tire touche deux cartes dans deux mains, qui changent de place et peuvent faire perdre les deux.',
      ],
      discard: ['Défausse', 'Qui la tire touche une carte d’une main qui n’a pas perdu, et elle est jetée.'],
      finePrint: [
        'Dans le détail',
        'Une carte doit être jouée si c’est possible, même contre soi. S’il n’y a qu’une réponse, elle est choisie d’office. Une manche ne passe sous 0 qu’en Brutal. Au-delà de 18 joueurs, on prend deux paquets. Nous avons travaillé d’après des résumés publiés, et non d’après la règle.',
      ],
      allAtOnce: [
        'Règle maison : tous à la fois',
        'Chacun choisit en secret. Les arrêts passent d’abord, puis les cartes dans l’ordre, chacune jouée jusqu’au bout. Qui a perdu ou dû s’arrêter entre-temps n’en reçoit pas. Avec le Zéro, il faut tirer.',
      ],
    },
    brutal: {
      label: 'Brutal',
      help: 'On peut passer sous 0, les malus touchent aussi qui a perdu, et un Flip 7 peut retirer 15 à un rival.',
    },
    awards: {
      vengeful: award('Soif de vengeance', (points) => `A coûté ${count(points, 'point')} aux autres`),
      wronged: award('Souffre-douleur', (points) => `${count(points, 'point')} pris par des amis`),
    },
    quips: {
      harm: [
        'Rien de personnel.',
        'On s’en souviendra.',
        'La vengeance n’est qu’à une carte.',
        'En plein jour !',
        'Et dire qu’ils étaient amis.',
        'Quelqu’un va rentrer à pied.',
      ],
      banked: ['Si seulement c’était acquis.', 'Cette main est une cible.', 'On croise les doigts.'],
    },
    say: {
      stayedFor: {
        timer: (name, points) => `Temps écoulé : ${name} s’arrête à ${points}.`,
        away: (name, points) => `${name} n’est pas là, et s’arrête à ${points}.`,
      },
      own: {
        discard: (name, card) => `${name} défausse sa carte ${card}.`,
        swap: (name, card, other, whose) => `${name} échange sa carte ${card} contre ${other} de ${whose}.`,
      },
      yours: {
        steal: (name, card) => `${name} vous vole ${card} !`,
        discard: (name, card) => `${name} défausse votre ${card} !`,
        swap: (name, card, other) => `${name} échange votre ${card} contre ${other} !`,
        given: (name, card) => `${name} joue ${card} sur vous !`,
      },
      steal: (name, card, victim) => `${name} vole ${card} à ${victim}.`,
      discard: (name, card, victim) => `${name} défausse ${card} chez ${victim}.`,
      swap: (name, one, first, other, second) => `${name} échange ${one} de ${first} contre ${other} de ${second}.`,
      given: (name, card, target) => `${name} joue ${card} sur ${target}.`,
      taken: (name, card) => `${name} garde ${card}.`,
      thief: (name) => `${name} va voler une carte…`,
      drawn: (name, card) => `${name} tire ${card}.`,
      aside: (name, card) => `${card} attend que ${name} ait tiré les quatre.`,
      unplayable: (card) => `${card} est injouable, et part à la défausse.`,
      madeToStay: (name) => `${name} doit s’arrêter.`,
      zero: (name) => `Le Zéro ! Pour ${name}, c’est Flip 7 ou rien.`,
      unlucky: (name) => `7 maudit ! ${name} perd toutes ses autres cartes.`,
      bonusKept: (name) => `${name} garde les 15.`,
      bonusSpent: (name, target) => `${name} retire 15 à ${target}.`,
      stayed: (name, points) => `${name} s’arrête à ${points}, pour l’instant.`,
    },
    will: {
      bust: (name) => `${name} perd`,
      flip7: (name) => `Flip 7 pour ${name}`,
    },
    cards: {
      zero: 'Le Zéro',
      unlucky7: '7 maudit',
      lucky13: '13 chanceux',
      half: '÷2',
      'one-more': 'Encore une',
      flip4: 'Quatre cartes',
      steal: 'Vol',
      swap: 'Échange',
      discard: 'Défausse',
    },
    aim: {
      modifier: 'Touchez qui le reçoit',
      'one-more': 'Touchez qui tire une dernière carte',
      flip4: 'Touchez qui en tire quatre',
      thief: 'Touchez qui va voler',
      steal: 'Touchez la carte à voler',
      swap: 'Touchez deux cartes à échanger',
      discard: 'Touchez la carte à défausser',
      bonus: 'Touchez-vous pour +15, ou un rival pour −15',
    },
    stamps: {
      steal: 'Volée !',
      swap: 'Échange !',
      discard: 'Jetée !',
      modifier: 'Aïe !',
      'one-more': 'Encore une !',
      flip4: 'Quatre !',
      unlucky7: 'Balayé !',
    },
    slides: [
      'Tirez une carte, ou arrêtez-vous et espérez',
      'Deux fois le même numéro, et c’est perdu',
      'Volez, échangez, gâchez les mains des autres',
      'Rien n’est acquis avant la fin de la manche',
    ],
  },
  about: {
    feat: {
      title: 'La pire chute',
      line: (name, points) => `${name} avait ${points} en main, et a tout perdu.`,
    },
    pitch: 'La suite sans pitié de Flip 7. Volez, échangez, ne soyez jamais tranquille.',
    suits: 'Amis pas rancuniers',
    bots: ['Relax', 'Régulier', 'Futé'],
    score: (points) => `${count(points, 'point')}`,
  },
  lesson: (target) => [
    'Vous avez un 8. Appuyez sur « Carte » pour en tirer une autre.',
    'Les numéros s’additionnent : déjà 11. Tentez votre chance, tirez encore.',
    'Un deuxième 8 ! Un doublon fait perdre, et la manche ne rapporte rien.',
    'Nouvelle manche, nouvelle main. Tirez une carte.',
    'Un malus ! Vous choisissez qui le reçoit. Touchez Pixel.',
    'Pixel s’est arrêté, mais ici cela ne protège pas. Tirez.',
    'Un Vol ! Désignez d’abord le voleur : vous.',
    'Touchez le 12 de Pixel, voyez l’effet, et confirmez.',
    '16 points. Arrêtez-vous : rien n’est acquis avant la fin de la manche.',
    `Sept numéros différents valent 15 de plus. Le premier à ${target} gagne.`,
  ],
};

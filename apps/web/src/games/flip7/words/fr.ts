// biome-ignore-all lint: in translation
// @ts-nocheck
import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count, decimal } = formatsFor('fr');

export const fr: typeof en = {
  about: {
    pitch: 'Tentez votre chance. Encore une carte, ou on encaisse ?',
    bots: ['Distrait', 'Prudent', 'Affûté'],
    score: (points) => count(points, 'point'),
    challenge: 'Objectif 200',
  },

  flip7: {
    hit: 'Carte',
    stay: 'Stop',
    queueStay: 'Stop à mon tour',
    chooseTarget: 'Choisissez une cible',
    table: 'La table',
    yourHand: 'Votre main',
    yourTurn: 'À vous : carte ou stop ?',
    turnOf: (name) => `${name} réfléchit…`,
    aiming: (name, card) => `${name} vise avec ${card}…`,
    aim: {
      freeze: 'Touchez qui sera gelé',
      flip3: 'Touchez qui tire trois cartes',
      second: 'Touchez qui reçoit cette carte',
    },
    roundOf: (round, target) => `Manche ${round} · objectif ${target}`,
    cards: { freeze: 'Gel', flip3: 'Trois cartes', second: 'Seconde chance' },
    status: { stayed: 'Stop', frozen: 'Gelé', bust: 'Perdu', flip7: 'Flip 7 !' },
    leading: 'en tête',
    total: 'Total',
    thisRound: 'cette manche',
    risk: (percent) => `risque ${percent} %`,
    counted: (taken) => `${taken} sur 3`,
    piles: 'Compter les cartes',
    deck: (cards) => `Pioche : ${count(cards, 'carte')}`,
    discards: (cards) => `Défausse : ${count(cards, 'carte')}`,
    pilesHelp: 'La défausse ne revient que lorsque la pioche est vide.',
    odds: (busting, outOf) => `Cartes qui vous feraient perdre : ${busting} sur les ${outOf} possibles.`,
    scoreSheet: 'Feuille de score',
    byRound: 'Points par manche',
    chart: (target) => `Graphique de la course à ${target}`,
    wouldWin: (name, total) => `Si la manche s’arrêtait là, ${name} gagnerait avec ${total}.`,
    wouldLead: (names, total) => `En tête si la manche s’arrêtait là : ${names}, avec ${total}.`,
    say: {
      roundBegan: (round, dealer) => `Manche ${round}. ${dealer} distribue.`,
      reshuffled: 'La défausse est mélangée et devient la pioche.',
      kept: (name, card) => `${name} tire ${card}.`,
      second: (name) => `${name} a une Seconde chance : un doublon sera pardonné.`,
      spare: (name) => `${name} a déjà une Seconde chance, et doit donner celle-ci.`,
      flip7: (name, card) => `${card} : sept numéros ! Flip 7 pour ${name}, et 15 de plus !`,
      bust: (name, card) => `Encore un ${card} ! ${name} perd tout.`,
      saved: (name, card) => `Encore un ${card}, mais la Seconde chance sauve ${name} !`,
      aside: (name, card) => `${name} met « ${card} » de côté jusqu’à la troisième.`,
      toAim: (name, card) => `${name} tire « ${card} » et choisit sa cible.`,
      stayed: (name, points) => `${name} s’arrête et encaisse ${points}.`,
      timedOut: (name) => `Temps écoulé pour ${name}.`,
      aimed: {
        freeze: (name, target) =>
          target ? `${name} gèle ${target}, qui encaisse et s’arrête.` : `${name} prend le Gel, encaisse et s’arrête.`,
        flip3: (name, target) =>
          target ? `${name} fait tirer trois cartes à ${target}.` : `${name} tire les trois cartes.`,
        second: (name, target) => `${name} offre une Seconde chance à ${target}.`,
      },
      spareDiscarded: 'Personne ne peut prendre cette Seconde chance : elle est défaussée.',
      scored: {
        flip7: 'Un Flip 7 clôt la manche pour tous.',
        nobodyActive: 'La manche est finie.',
        noNumbers: 'Plus aucun numéro : la manche est finie.',
      },
      tied: 'Égalité en tête ! Tout le monde rejoue une manche.',
      points: (name, points, total) => `${name} marque ${points}, soit ${total}.`,
    },
    settings: {
      target: { label: 'Objectif', help: 'La partie s’arrête après la manche où quelqu’un l’atteint.' },
      timer: { label: 'Limite par tour', help: 'Une fois le temps écoulé, le joueur s’arrête.' },
      pace: { label: 'Rythme', help: 'Le temps pendant lequel chaque carte est montrée.' },
      paces: { relaxed: 'Tranquille', normal: 'Normal', fast: 'Rapide' },
      odds: { label: 'Probabilités', help: 'Montre à chacun son risque de tout perdre.' },
    },
    review: {
      title: 'Chance ou jugeote ?',
      choice: 'dus aux choix : la valeur moyenne de ces cartes',
      luck: 'dus à la chance : ce qu’elles ont rapporté en plus',
      boldest: (round, points, percent) =>
        `Coup le plus osé : manche ${round}, ${points} en jeu pour ${percent} % de risque.`,
      costliest: {
        hit: (round, points, cost) =>
          `Décision la plus coûteuse : tirer à ${points} en manche ${round}, soit ${decimal(cost)} de perte moyenne.`,
        stay: (round, points, cost) =>
          `Décision la plus coûteuse : s’arrêter à ${points} en manche ${round}, quand une carte valait ${decimal(cost)} en moyenne.`,
      },
      noRisk: 'Pas un seul tirage risqué.',
      noCost: 'Chaque décision suivait les probabilités.',
      challenge: '200 atteints en',
      rounds: (rounds) => count(rounds, 'manche'),
    },
    rules: {
      aim: [
        'Carte ou stop',
        'Chacun reçoit une carte. À votre tour, appuyez sur « Carte » pour en tirer une de plus, ou sur « Stop » pour encaisser la somme de vos numéros.',
      ],
      bust: [
        'Un doublon, et tout est perdu',
        'Si vous tirez un numéro que vous avez déjà, vous ne marquez rien dans cette manche.',
      ],
      deck: [
        'Les gros numéros sont risqués',
        'Il y a douze 12, onze 11, et ainsi de suite jusqu’à un 1, plus un seul 0. Touchez la pioche pour voir ce qui reste.',
      ],
      flip7: [
        'Flip 7',
        'Sept numéros différents rapportent 15 points de plus, et terminent aussitôt la manche pour tous.',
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
      winning: [
        'Victoire',
        'Dès qu’une manche finit avec un total de 200 ou plus, le plus haut total gagne. En cas d’égalité, tout le monde rejoue.',
      ],
      finePrint: [
        'Dans le détail',
        'Une carte action distribuée se joue tout de suite. S’il n’y a qu’une cible possible, elle est choisie d’office. Les cartes en attente se jouent dans l’ordre, même par un joueur gelé. Au-delà de 18 joueurs, on prend deux paquets, et deux ×2 doublent deux fois. S’il ne reste aucun numéro à tirer, la manche est comptée telle quelle.',
      ],
      keys: ['Clavier', 'H vaut « Carte », et S vaut « Stop ».'],
    },
  },
};

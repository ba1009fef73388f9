import { formatsFor } from '../../../../words/formats.ts';
import type { en } from './en.ts';

const { count } = formatsFor('fr');

export const fr: typeof en = {
  coach: {
    columns: ['Manche', 'Main', 'Choisi', 'Mieux', 'Coût'],
    chance: 'Chances de gagner',
    toWin: 'Victoire',
    roundsInAll: 'Manches à prévoir',
    roundsLeft: 'Manches restantes : moins, c’est mieux',
    working: 'Analyse de la partie…',
    fromTo: (name, start, end) => `${name} passe de ${start} à ${end}. Voici pourquoi :`,
    fromToAlone: (name, start, end) =>
      `Le meilleur jeu prend ${start} manches en moyenne, et ${name} en a mis ${end}. Voici pourquoi :`,
    chanceAfter: (name) => `Chances de gagner pour ${name}, après chaque choix`,
    accuracyHelp: 'C’est la part de l’enjeu qui a été gardée : un petit écart coûte moins qu’une grosse erreur.',
    busted: (name) => `Le choix retenu fait sauter ${name}.`,
    bestWas: (choice) => `Le mieux était : ${choice}. Les cartes sont neuves, donc même cela peut perdre.`,
    luck: 'Chance',
    choices: 'Ses choix',
    others: 'Erreurs des autres',
    accuracy: (share, choices) => `Précision : ${share} sur ${count(choices, 'vrai choix', 'vrais choix')}.`,
    turningPoints: 'Moments clés',
    noTurningPoints: 'Aucun choix n’a beaucoup pesé. Les cartes ont décidé.',
    mistake: 'Erreur',
    goodCall: 'Bien joué',
    best: 'Le mieux',
    chosen: 'Choisi',
    tryAgain: 'Rejouer ce moment',
    startOver: 'Revenir à ce moment',
    toReview: 'Retour à l’analyse',
    everyChoice: 'Tous les choix',
    obvious: (choices) => `Les choix évidents sont omis et ne comptent pas : il y en a ${choices}.`,
    rating: (rating) => `Classement ${rating}`,
    hitOrStay: 'Carte ou Stop : qu’est-ce qui gagne le plus souvent ?',
    secondTry: 'Vous aviez raté celui-ci. Il ne change pas votre classement.',
    right: '✓ Exact',
    wrong: '✕ Il y a mieux',
    nextPuzzle: 'Problème suivant',
    themes: {
      lead: 'Garder la tête',
      chase: 'Poursuite',
      finish: 'L’arrivée',
      deck: 'Compter les cartes',
      target: 'Qui viser',
    },
    why: {
      stayWins: 'S’arrêter gagne la partie à coup sûr : une carte n’apporte rien.',
      overTheLine: 'S’arrêter mène l’équipe au but, et aucun rival n’est plus en jeu.',
      safe: 'La prochaine carte ne peut pas faire sauter cette main : elle est gratuite.',
      short: (risk, rival, by) =>
        `${risk} de risque, mais en s’arrêtant il manque ${by} pour dépasser ${rival}, qui a de quoi gagner.`,
      hardToCatch: (risk, rival, needs) =>
        `S’arrêter atteint le but en tête, et il faut encore ${needs} à ${rival} : plus d’avance ne vaut pas ${risk} de risque.`,
      easyToCatch: (risk, rival, needs) =>
        `S’arrêter atteint le but, mais ${rival} passe encore avec ${needs} de plus : à ${risk} de risque, il faut creuser l’écart.`,
      thinCushion: (risk, over) =>
        `Avec ${over} de marge sur le but, une seule attaque ôte la victoire : à ${risk} de risque, il faut de la réserve.`,
      nearTheLine: (risk, needs) =>
        `Il ne manque que ${needs} pour atteindre le but dès cette manche : cela vaut ${risk} de risque.`,
      rivalNearTheLine: (risk, rival, needs) =>
        `${rival} n’est qu’à ${needs} du but : plus le temps d’assurer, même à ${risk} de risque.`,
      ahead: (risk, rival, by) =>
        `S’arrêter assure ${by} d’avance sur ${rival}, et en avoir plus ne vaut pas ${risk} de risque.`,
      behind: (risk, rival, by) =>
        `S’arrêter laisse ${by} de retard sur ${rival} : il faut une grosse manche, même à ${risk} de risque.`,
      oneFromSeven: (risk, points) =>
        `Un numéro de plus fait un Flip 7, qui rapporte 15 et clôt la manche : cela vaut de miser ${points} à ${risk} de risque.`,
      fewRepeats: (risk, usual) =>
        `Beaucoup de numéros de cette main sont sortis : ${risk} de risque seulement, contre ${usual} avec toute la pioche.`,
      manyRepeats: (risk, usual) =>
        `La pioche regorge de numéros de cette main : ${risk} de risque, contre ${usual} avec toute la pioche.`,
      worthTheRisk: (risk, points) =>
        `Avec ${points} en jeu et ${risk} de risque, une carte rapporte plus qu’elle ne risque.`,
      notWorthTheRisk: (risk, points) =>
        `Avec ${points} en jeu et ${risk} de risque, une carte risque plus qu’elle ne rapporte.`,
    },
    aim: {
      busts: (name, points) => `Le meilleur choix fait sauter ${name}, qui a ${points}.`,
      makesSeven: (name) => `Le meilleur choix donne un Flip 7 à ${name}.`,
      draws: (name, risk, points) => `Faites tirer ${name} : environ ${risk} de risque, avec ${points} à perdre.`,
      takes: (name, risk, points) =>
        `Les cartes servent le plus à ${name} : environ ${risk} de risque, avec ${points} en jeu.`,
      stops: (name, points, total) => `Arrêtez ${name} à ${points}, pour un total de ${total}.`,
      banks: (name, points, total) => `Le mieux est d’assurer ${points} à ${name}, pour un total de ${total}.`,
      gains: (name, points) => `Avec le meilleur choix, ${name} gagne ${points}.`,
      loses: (name, points) => `Avec le meilleur choix, ${name} perd ${points}.`,
      hinders: (name) =>
        `Aucun score ne change encore, mais c’est ce qui gêne le plus ${name} pour la suite de la manche.`,
      helps: (name) =>
        `Aucun score ne change encore, mais c’est ce qui sert le mieux ${name} pour la suite de la manche.`,
      threat: (name) => `${name} est l’adversaire le mieux placé.`,
    },
  },
};

import type { en } from './en.ts';

export const fr: typeof en = {
  server: {
    waiting: {
      tooOften: (seconds) => `Cloudflare a reçu trop de demandes de tunnel d’ici. Prochain essai après ${seconds} s.`,
      blocked: () =>
        'Cet ordinateur refuse de lancer cloudflared, le programme du tunnel. Sur Mac, choisissez Ouvrir quand même dans Réglages Système, sous Confidentialité et sécurité. Sous Windows, autorisez-le dans Sécurité Windows.',
      firewall: () =>
        'Ce réseau ne laisse pas sortir le tunnel. Il lui faut le port sortant 7844. Essayez un autre réseau, comme le partage de connexion d’un téléphone.',
      failed: (seconds) => `Pas de tunnel. Cet ordinateur a-t-il Internet ? Prochain essai après ${seconds} s.`,
    },
    tunnel: {
      off: 'Ouvre un tunnel gratuit par Cloudflare. Qui a l’adresse peut entrer, et elle change à chaque fois.',
      opening: 'Ouverture… L’adresse s’affiche dès qu’elle marche, d’ici une demi-minute.',
      open: 'Ouvert. Les liens d’invitation marchent de partout.',
      down: 'Le tunnel est coupé. S’il ne revient pas en une minute, un autre s’ouvre à une nouvelle adresse.',
      missing: 'Il faut cloudflared, le programme gratuit de Cloudflare. Installez-le, puis réessayez.',
    },
    title: 'Ce serveur',
    key: 'Clé',
    address: 'Adresse à partager',
    noNetwork:
      'Cet ordinateur n’est sur aucun réseau accessible aux téléphones. Rejoignez un Wi-Fi, ou ouvrez aux amis d’ailleurs.',
    reached: '✓ Un autre appareil a atteint ce serveur.',
    notYet: 'Aucun téléphone n’est encore passé. Scannez le code pour essayer.',
    ifNot: 'Si rien ne s’ouvre',
    remedies: [
      'Mettez le téléphone sur le même Wi-Fi que cet ordinateur, pas sur un réseau invité.',
      'Autorisez Node dans le pare-feu. Sous Windows, passez le réseau en privé.',
      'Coupez tout VPN, des deux côtés.',
      'Ou ouvrez aux amis d’ailleurs, ci-dessous : cela marche pour tous.',
    ],
    lostPort: (port) =>
      `Un autre programme occupe le port ${port} : l’adresse a changé, et les navigateurs ont oublié leurs places. Fermez-le et rouvrez Flipnight, ou utilisez les accès ci-dessous.`,
    elsewhere: 'Ouvrir aux amis d’ailleurs',
    rooms: 'Salons',
    noRooms: 'Il n’y en a pas encore.',
    kept: 'gardé',
    wayIn: (name) => `Accès pour ${name}`,
    wayInHelp: 'Ne le donnez qu’à cette personne. Les autres ouvrent le lien du salon et disent qui ils sont.',
    unreadable: (rooms) => `Salons illisibles : ${rooms}.`,
    isCut: 'Seuls 100 sont listés : les gardés, puis les plus récents.',
    backups: 'Sauvegardes',
    folder: (folder) => `Les salons sont dans ${folder}`,
    download: 'Télécharger une sauvegarde',
    damaged: 'Quelque chose était illisible et manque à cette sauvegarde. Gardez aussi les précédentes.',
    file: 'Sauvegarde à restaurer',
    restore: 'La restaurer',
    plan: (go, come, goBack) =>
      `Salons qui disparaîtront : ${go}. Salons qui apparaîtront : ${come}. Salons qui reviendront à l’état de la sauvegarde : ${goBack}. Vous pourrez annuler pendant une semaine.`,
    madeAt: (when) => `Cette sauvegarde date du ${when}.`,
    inPlay: 'une partie est en cours',
    goes: 'disparaîtra',
    goesBack: 'reviendra en arrière',
    undo: 'Annuler la restauration',
    undoWarning:
      'Tous les salons reviennent à leur état juste avant la restauration. Ce qui a été joué depuis est mis de côté.',
    undone: 'La restauration est annulée.',
    latest: (when, days) =>
      `Flipnight sauvegarde tout seul chaque heure, et garde une sauvegarde par jour. Jours gardés : ${days}. La dernière date du ${when}.`,
    noneYet: 'Flipnight sauvegarde tout seul, dès qu’il y a un salon.',
    off: 'Les sauvegardes automatiques sont désactivées.',
    failing: 'La dernière sauvegarde automatique a échoué. Le disque est-il plein ?',
    private:
      'Une sauvegarde contient le code, les messages et le lien de récupération de chaque salon. Gardez-la pour vous.',
    repaired: (when) => `La base de données était endommagée, et Flipnight l’a réparée le ${when}.`,
    fromBackup: (when) => `Il a utilisé une sauvegarde du ${when}.`,
    wentBack: (rooms) => `Salons dont les derniers coups peuvent manquer : ${rooms}.`,
    lost: (rooms) => `Salons absents de toute sauvegarde, et perdus : ${rooms}.`,
    mayLackRooms: 'Tout salon ouvert après cette sauvegarde est perdu.',
    restored: 'La sauvegarde est restaurée.',
    stop: 'Arrêter Flipnight',
    stopHelp: 'Chaque partie est enregistrée, et reprend quand vous rouvrez Flipnight.',
    stopped: 'Flipnight est arrêté. Rouvrez-le pour continuer.',
  },
  refusals: {
    needKey: 'Ce n’est pas la clé de ce serveur. Rouvrez Flipnight, ou collez sa clé.',
    noOperator: 'Ce serveur n’a pas de page d’administration.',
    noBackup: 'La sauvegarde a échoué.',
    badBackup: 'Ce fichier ne peut pas être restauré, et rien n’a changé.',
    emptyBackup: 'Cette sauvegarde ne contient aucun salon encore valable, et rien n’a changé.',
    noUndo: 'Il n’y a aucune restauration à annuler.',
  },
};

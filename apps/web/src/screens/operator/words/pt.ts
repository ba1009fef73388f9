import type { en } from './en.ts';

export const pt: typeof en = {
  server: {
    waiting: {
      tooOften: (seconds) => `A Cloudflare recebeu pedidos demais de túnel daqui. Próxima tentativa após ${seconds} s.`,
      blocked: () =>
        'Este computador não deixou rodar o cloudflared, o programa do túnel. No Mac, escolha Abrir Mesmo Assim nos Ajustes do Sistema, em Privacidade e Segurança. No Windows, permita-o na Segurança do Windows.',
      firewall: () =>
        'Esta rede não deixa o túnel sair. Ele precisa da porta de saída 7844. Tente outra rede, como a de um celular.',
      failed: (seconds) => `Não há túnel. Este computador tem internet? Próxima tentativa após ${seconds} s.`,
    },
    tunnel: {
      off: 'Abre um túnel gratuito pela Cloudflare. Entra quem tiver o endereço, que muda a cada vez.',
      opening: 'Abrindo… O endereço aparece quando funcionar, em até meio minuto.',
      open: 'Aberto. Os convites já funcionam de qualquer lugar.',
      down: 'O túnel caiu. Se não voltar em um minuto, outro abre em um novo endereço.',
      missing: 'É preciso o cloudflared, programa gratuito da Cloudflare. Instale-o e tente de novo.',
    },
    title: 'Este servidor',
    key: 'Chave',
    address: 'Endereço para compartilhar',
    noNetwork:
      'Este computador não está em nenhuma rede que os celulares usem. Entre num Wi-Fi, ou deixe amigos de fora entrarem.',
    reached: '✓ Outro aparelho chegou a este servidor.',
    notYet: 'Nenhum celular chegou ainda. Leia o código com um, para testar.',
    ifNot: 'Se não abrir',
    remedies: [
      'Ponha o celular no mesmo Wi-Fi deste computador, e não na rede de visitantes.',
      'Libere o Node no firewall. No Windows, marque a rede como privada.',
      'Desligue qualquer VPN nos dois.',
      'Ou deixe amigos de fora entrarem, abaixo: isso serve para todos.',
    ],
    lostPort: (port) =>
      `Outro programa ocupa a porta ${port}, então o endereço mudou e os navegadores esqueceram seus lugares. Feche-o e abra o Flipnight de novo, ou use os acessos abaixo.`,
    elsewhere: 'Deixar amigos de fora entrarem',
    rooms: 'Salas',
    noRooms: 'Ainda não há nenhuma.',
    kept: 'mantida',
    wayIn: (name) => `Acesso para ${name}`,
    wayInHelp: 'Dê só a essa pessoa. Os outros abrem o link da sala e dizem quem são.',
    unreadable: (rooms) => `Salas que não podem ser lidas: ${rooms}.`,
    isCut: 'Só 100 são listadas: as mantidas, e depois as mais recentes.',
    backups: 'Cópias de segurança',
    folder: (folder) => `As salas ficam em ${folder}`,
    download: 'Baixar uma cópia',
    damaged: 'Algo não pôde ser lido e falta nesta cópia. Guarde também as anteriores.',
    file: 'Cópia a restaurar',
    restore: 'Restaurar',
    plan: (go, come, goBack) =>
      `Salas que vão sumir: ${go}. Salas que vão aparecer: ${come}. Salas que voltam a como estavam na cópia: ${goBack}. Você pode desfazer isso por uma semana.`,
    madeAt: (when) => `Esta cópia é de ${when}.`,
    inPlay: 'há um jogo em andamento',
    goes: 'vai sumir',
    goesBack: 'vai voltar atrás',
    undo: 'Desfazer a restauração',
    undoWarning:
      'Todas as salas voltam a como estavam logo antes da restauração. O que foi jogado desde então fica de lado.',
    undone: 'A restauração foi desfeita.',
    latest: (when, days) =>
      `O Flipnight faz uma cópia a cada hora e guarda uma por dia. Dias guardados: ${days}. A última é de ${when}.`,
    noneYet: 'O Flipnight faz cópias sozinho, assim que houver uma sala.',
    off: 'As cópias automáticas estão desligadas.',
    failing: 'A última cópia automática falhou. O disco está cheio?',
    private: 'Uma cópia contém o código, o chat e o link de recuperação de cada sala. Não a compartilhe.',
    repaired: (when) => `O banco de dados foi danificado, e o Flipnight o reparou em ${when}.`,
    fromBackup: (when) => `Ele usou uma cópia de ${when}.`,
    wentBack: (rooms) => `Salas em que podem faltar as últimas jogadas: ${rooms}.`,
    lost: (rooms) => `Salas que não estavam em nenhuma cópia e se perderam: ${rooms}.`,
    mayLackRooms: 'Qualquer sala aberta depois dessa cópia se perdeu.',
    restored: 'A cópia foi restaurada.',
    stop: 'Parar o Flipnight',
    stopHelp: 'Todo jogo fica salvo, e continua quando você abrir o Flipnight de novo.',
    stopped: 'O Flipnight parou. Abra-o de novo para continuar.',
  },
  refusals: {
    needKey: 'Essa não é a chave deste servidor. Abra o Flipnight de novo, ou cole a chave.',
    noOperator: 'Este servidor não tem página de administração.',
    noBackup: 'Não foi possível fazer a cópia.',
    badBackup: 'Esse arquivo não pode ser restaurado, e nada mudou.',
    emptyBackup: 'Essa cópia não tem nenhuma sala ainda válida, então nada mudou.',
    noUndo: 'Não há restauração para desfazer.',
  },
};

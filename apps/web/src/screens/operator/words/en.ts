export const en = {
  server: {
    waiting: {
      tooOften: (seconds: number) =>
        `Cloudflare has had too many requests for a tunnel from here. The next try is after ${seconds} s.`,
      blocked: (): string =>
        'This computer would not run cloudflared, the tunnel’s program. On a Mac, choose Open Anyway in System Settings, under Privacy & Security. On Windows, allow it in Windows Security.',
      firewall: (): string =>
        'This network does not let the tunnel out. It needs outbound port 7844. Try another network, such as a phone’s hotspot.',
      failed: (seconds: number) =>
        `There is no tunnel. Is this computer on the internet? The next try is after ${seconds} s.`,
    },
    tunnel: {
      off: 'Opens a free tunnel through Cloudflare. Anybody who has its address can come in, and it is a new one each time.',
      opening: 'Opening… The address shows once it works, in up to half a minute.',
      open: 'Open. Invite links now work from anywhere.',
      down: 'The tunnel is down. It has a minute to come back, before a new one is opened at a new address.',
      missing:
        'This needs Cloudflare’s free program, cloudflared, which is not on this computer. Install it, and try again.',
    },
    title: 'This server',
    key: 'Key',
    address: 'Address to share',
    noNetwork:
      'This computer is on no network that phones can use. Join a Wi-Fi network, or let friends elsewhere join.',
    reached: '✓ Another device has reached this server.',
    notYet: 'No phone has got through yet. Scan the code with one, to try.',
    ifNot: 'If it does not open',
    remedies: [
      'Put the phone on the same Wi-Fi as this computer, and not on a guest network.',
      'Allow Node through this computer’s firewall. On Windows, set the network to Private.',
      'Switch off any VPN, on both.',
      'Or let friends elsewhere join, below: that works for everybody.',
    ],
    lostPort: (port: number) =>
      `Another program has port ${port}, so the address is not the usual one, and browsers have forgotten their seats. Close that program and open Flipnight again, or use the ways back in, below.`,
    elsewhere: 'Let friends elsewhere join',
    rooms: 'Rooms',
    noRooms: 'There are none yet.',
    kept: 'kept',
    wayIn: (name: string) => `Way back in for ${name}`,
    wayInHelp: 'Give it to them alone. The others open the room’s link, and say who they are.',
    unreadable: (rooms: number) => `Rooms that cannot be read: ${rooms}.`,
    isCut: 'Only 100 are listed: the kept ones, and then the latest.',
    backups: 'Backups',
    folder: (folder: string) => `The rooms are kept in ${folder}`,
    download: 'Download a backup',
    damaged: 'Something could not be read, and is missing from this backup. Keep your earlier ones too.',
    file: 'A backup to restore',
    restore: 'Restore it',
    plan: (go: number, come: number, goBack: number) =>
      `Rooms that will go: ${go}. Rooms that will come: ${come}. Rooms that will go back to how they were in the backup: ${goBack}. You can undo this for a week.`,
    madeAt: (when: string) => `This backup is from ${when}.`,
    inPlay: 'a game is in play',
    goes: 'will go',
    goesBack: 'will go back',
    undo: 'Undo the restore',
    undoWarning: 'Every room goes back to how it was just before the restore. What was played since then is set aside.',
    undone: 'The restore has been undone.',
    latest: (when: string, days: number) =>
      `Flipnight backs up by itself every hour, and keeps one backup a day. Days kept: ${days}. The latest is from ${when}.`,
    noneYet: 'Flipnight backs up by itself, once there is a room.',
    off: 'Automatic backups are switched off.',
    failing: 'The last automatic backup failed. Is the disk full?',
    private: 'A backup holds every room’s code, chat and recovery link. Keep it private.',
    repaired: (when: string) => `The database was damaged, and Flipnight repaired it on ${when}.`,
    fromBackup: (when: string) => `It used a backup from ${when}.`,
    wentBack: (rooms: number) => `Rooms that may have lost their last moves: ${rooms}.`,
    lost: (rooms: number) => `Rooms that were in no backup, and are lost: ${rooms}.`,
    mayLackRooms: 'Any room that was opened after that backup is lost.',
    restored: 'The backup has been restored.',
    stop: 'Stop Flipnight',
    stopHelp: 'Every game is saved, and goes on when you open Flipnight again.',
    stopped: 'Flipnight has stopped. Open it again to play on.',
  },
  refusals: {
    needKey: 'That is not this server’s key. Open Flipnight again, or paste its key.',
    noOperator: 'This server has no operator’s page.',
    noBackup: 'The backup could not be made.',
    badBackup: 'That file cannot be restored, and nothing has been changed.',
    emptyBackup: 'That backup holds no room that has not expired, so nothing has been changed.',
    noUndo: 'There is no restore to undo.',
  },
};

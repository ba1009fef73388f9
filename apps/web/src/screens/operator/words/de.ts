import type { en } from './en.ts';

export const de: typeof en = {
  server: {
    waiting: {
      tooOften: (seconds) => `Cloudflare bekam von hier zu viele Tunnel-Anfragen. Nächster Versuch nach ${seconds} s.`,
      blocked: () =>
        'Dieser Computer führt cloudflared, das Tunnelprogramm, nicht aus. Wähl am Mac in den Systemeinstellungen unter Datenschutz & Sicherheit „Dennoch öffnen“. Erlaub es unter Windows in Windows-Sicherheit.',
      firewall: () =>
        'Dieses Netz lässt den Tunnel nicht hinaus. Er braucht den ausgehenden Port 7844. Versuch ein anderes Netz, etwa den Hotspot eines Handys.',
      failed: (seconds) =>
        `Es gibt keinen Tunnel. Ist dieser Computer im Internet? Nächster Versuch nach ${seconds} s.`,
    },
    tunnel: {
      off: 'Öffnet einen kostenlosen Tunnel über Cloudflare. Wer die Adresse hat, kommt herein, und sie ist jedes Mal neu.',
      opening: 'Wird geöffnet … Die Adresse erscheint, sobald sie geht, in bis zu einer halben Minute.',
      open: 'Offen. Einladungslinks gehen jetzt von überall.',
      down: 'Der Tunnel ist weg. Kommt er nicht in einer Minute zurück, öffnet ein neuer mit neuer Adresse.',
      missing: 'Dafür braucht es Cloudflares kostenloses Programm cloudflared. Installiere es und versuch es erneut.',
    },
    title: 'Dieser Server',
    key: 'Schlüssel',
    address: 'Adresse zum Teilen',
    noNetwork:
      'Dieser Computer ist in keinem Netz, das Handys nutzen können. Geh ins WLAN oder lass Freunde von anderswo herein.',
    reached: '✓ Ein anderes Gerät hat diesen Server erreicht.',
    notYet: 'Noch ist kein Handy durchgekommen. Scanne zum Test den Code.',
    ifNot: 'Wenn nichts aufgeht',
    remedies: [
      'Bring das Handy ins selbe WLAN wie diesen Computer, nicht ins Gastnetz.',
      'Erlaube Node in der Firewall. Stelle unter Windows das Netz auf „Privat“.',
      'Schalte auf beiden jedes VPN aus.',
      'Oder lass unten Freunde von anderswo herein: Das geht für alle.',
    ],
    lostPort: (port) =>
      `Ein anderes Programm belegt Port ${port}. Darum ist die Adresse neu, und Browser kennen ihre Plätze nicht. Beende es und öffne Flipnight erneut, oder nutze die Zugänge unten.`,
    elsewhere: 'Freunde von anderswo hereinlassen',
    rooms: 'Räume',
    noRooms: 'Noch keine.',
    kept: 'behalten',
    wayIn: (name) => `Zugang für ${name}`,
    wayInHelp: 'Gib ihn nur dieser Person. Die anderen öffnen den Raumlink und sagen, wer sie sind.',
    unreadable: (rooms) => `Räume, die sich nicht lesen lassen: ${rooms}.`,
    isCut: 'Nur 100 stehen hier: erst die behaltenen, dann die neuesten.',
    backups: 'Sicherungen',
    folder: (folder) => `Die Räume liegen in ${folder}`,
    download: 'Sicherung herunterladen',
    damaged: 'Etwas war nicht lesbar und fehlt in dieser Sicherung. Behalte auch die älteren.',
    file: 'Sicherung zum Einspielen',
    restore: 'Einspielen',
    plan: (go, come, goBack) =>
      `Räume, die wegfallen: ${go}. Räume, die hinzukommen: ${come}. Räume, die wieder wie in der Sicherung werden: ${goBack}. Du kannst das eine Woche lang rückgängig machen.`,
    madeAt: (when) => `Diese Sicherung ist vom ${when}.`,
    inPlay: 'ein Spiel läuft',
    goes: 'fällt weg',
    goesBack: 'wird zurückgesetzt',
    undo: 'Einspielen rückgängig machen',
    undoWarning:
      'Alle Räume werden wieder wie direkt vor dem Einspielen. Was seitdem gespielt wurde, wird beiseitegelegt.',
    undone: 'Das Einspielen wurde rückgängig gemacht.',
    latest: (when, days) =>
      `Flipnight sichert jede Stunde von selbst und behält eine Sicherung pro Tag. Aufbewahrte Tage: ${days}. Letzte Sicherung: ${when}.`,
    noneYet: 'Flipnight sichert von selbst, sobald es einen Raum gibt.',
    off: 'Automatische Sicherungen sind ausgeschaltet.',
    failing: 'Die letzte automatische Sicherung ist fehlgeschlagen. Ist die Festplatte voll?',
    private: 'Eine Sicherung enthält Code, Chat und Wiederherstellungslink jedes Raums. Gib sie nicht weiter.',
    repaired: (when) => `Die Datenbank war beschädigt. Flipnight hat sie am ${when} repariert.`,
    fromBackup: (when) => `Dafür wurde eine Sicherung vom ${when} verwendet.`,
    wentBack: (rooms) => `Räume, deren letzte Züge fehlen können: ${rooms}.`,
    lost: (rooms) => `Räume, die in keiner Sicherung waren und verloren sind: ${rooms}.`,
    mayLackRooms: 'Jeder Raum, der nach dieser Sicherung eröffnet wurde, ist verloren.',
    restored: 'Die Sicherung ist eingespielt.',
    stop: 'Flipnight beenden',
    stopHelp: 'Jedes Spiel ist gespeichert und geht weiter, wenn du Flipnight wieder öffnest.',
    stopped: 'Flipnight ist beendet. Öffne es wieder, um weiterzuspielen.',
  },
  refusals: {
    needKey: 'Das ist nicht der Schlüssel dieses Servers. Öffne Flipnight erneut oder füge ihn ein.',
    noOperator: 'Dieser Server hat keine Verwaltungsseite.',
    noBackup: 'Die Sicherung ist fehlgeschlagen.',
    badBackup: 'Diese Datei lässt sich nicht einspielen. Nichts wurde geändert.',
    emptyBackup: 'Diese Sicherung enthält keinen Raum, der noch gilt. Nichts wurde geändert.',
    noUndo: 'Es gibt nichts rückgängig zu machen.',
  },
};

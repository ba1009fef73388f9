import { formatsFor } from '../../../words/formats.ts';
import type { en } from './en.ts';

const { count, list } = formatsFor('de');

export const de: typeof en = {
  refusals: {
    noChallenge:
      'Diese Herausforderung gibt es nicht. Vielleicht wurde sie gelöscht, oder sie endete 30 Tage nach dem letzten Spiel.',
    challengeRenewed:
      'Dieser Link wurde ersetzt. Frag die Person, die die Herausforderung erstellt hat, nach dem neuen.',
    challengeFull: 'Diese Herausforderung hat 200 Personen, mehr passen nicht hinein.',
    notMaker: 'Das kann nur, wer die Herausforderung erstellt hat.',
    playFirst: 'Spiel erst selbst zu Ende.',
  },
  run: {
    play: 'Spielen',
    goOn: 'Weiterspielen',
    oneTry: 'Alle bekommen dasselbe Spiel und einen Versuch. Es dauert etwa drei Minuten.',
    finish: (date) => `Dein Spiel vom ${date} beenden`,
    toToday: 'Zum heutigen Spiel',
    you: 'Du',
    par: 'Par',
    round: 'Runde',
    parIs: (result) => `Par ist ${result}: So hat ein Bot dieses Spiel gespielt.`,
  },
  daily: {
    copy: 'Ergebnis kopieren',
    tomorrow: 'Um Mitternacht gibt es ein neues Spiel.',
    again: 'Dieses Spiel üben',
    practice: 'Übung',
    firstCounts: 'Nur dein erster Versuch zählt.',
    back: 'Zurück zu meinem Ergebnis',
    spread: (days) => `Deine Ergebnisse an ${count(days, 'Tag', 'Tagen')}`,
    calendar: 'Gespielte Tage',
    earlier: 'Frühere Wochen',
    later: 'Spätere Wochen',
  },
  challenge: {
    leads: (name) => `${name} führt`,
    youLead: (runs) => `Du führst, unter ${runs}!`,
    beatIt: 'Schaffst du mehr?',
    struck: 'Dein Name wurde gestrichen, darum steht dort dein Bild.',
    removePerson: 'Aus der Herausforderung entfernen',
    removePersonWarning:
      'Alle Spiele dieser Person verschwinden endgültig. Damit sie draußen bleibt, erneuere danach den Link.',
    from: (name, game) => `${name} fordert dich zu ${game} heraus`,
    ready: 'Deine Herausforderung steht',
    mark: (name, runs) => `${name} hält die Bestmarke. ${count(runs, 'Person hat', 'Personen haben')} gespielt.`,
    first: 'Noch hat niemand gespielt. Leg vor!',
    link: 'Link zur Herausforderung',
    passing:
      'Diese Adresse endet, wenn der Server oder sein Tunnel stoppt, und mit ihr der Link. Alle müssen vorher spielen.',
    local: 'Dieser Link geht nur in diesem Netz, solange der Server läuft. Wer woanders ist, kann ihn nicht öffnen.',
    results: 'Ergebnisse',
    alone: 'Du hast vorgelegt. Schick den Link!',
    nobody: 'Niemand hat dieses Spiel beendet.',
    tap: 'Tippe auf ein Ergebnis: Du siehst, wo sich eure Wege trennten, und die Wiederholung.',
    playing: (names) => `Noch im Spiel: ${list(names)}`,
    removed: 'Dein Spiel wurde aus der Herausforderung entfernt.',
    lapsed: 'Du hast vor über 30 Tagen begonnen, darum lässt sich das Spiel nicht mehr beenden.',
    rematch: 'Revanche',
    joinRematch: 'Zur Revanche',
    replayOf: (name) => `Wiederholung: ${name}`,
    week: 'Die letzten sieben Tage',
    points: 'Punkte',
    weekKey: 'Die Plätze eines Tages bringen 5, 3, 2 und dann 1. Tippe auf einen Tag für seine Ergebnisse.',
    streak: (days) => `Serie der Gruppe: ${count(days, 'Tag', 'Tage')}`,
    newDeal: (time) => `Das nächste Spiel kommt um ${time}, deiner Zeit.`,
    ends: (date) => `Bis zu 200 Personen. Spielt niemand mehr, endet sie am ${date}.`,
    manage: 'Herausforderung verwalten',
    strikeWarning: 'Dann steht dort nur das Bild, und niemand kann den Namen wieder nehmen.',
    remove: 'Spiel entfernen',
    removeWarning: 'Es verschwindet endgültig aus den Ergebnissen, und es gibt keinen zweiten Versuch.',
    filter: {
      label: 'Grobe Namen ablehnen',
      help: 'Schalte das aus, wenn ein echter Name abgelehnt wird.',
    },
    renew: 'Link erneuern',
    renewWarning:
      'Der alte Link geht für Neue nicht mehr. Alle auf dieser Liste bleiben dabei, entferne Fremde also zuerst.',
    delete: 'Herausforderung löschen',
    deleteWarning:
      'Namen, Ergebnisse und Wiederholungen verschwinden für alle. Das lässt sich nicht rückgängig machen.',
  },
};

import { z } from 'zod';
import { command, gameData, gameId, matchNumber, personId, whole } from '../fields.ts';

export const matchCommands = [
  command('play', 'Makes a move, for yourself or `as` somebody on this device', {
    match: matchNumber,
    move: gameData,
    as: personId.optional(),
  }),
  command('ready', 'Answers a ready check', { match: matchNumber }),
  command('askSeat', 'Asks to take over a seat. Null withdraws.', { seat: whole(0).nullable() }),
  command('answerSeat', 'Answers that', { person: personId, agreed: z.boolean() }),
  command('configure', 'Chooses the next game, and changes its settings', {
    game: gameId,
    settings: gameData.optional(),
  }),
  command('start', 'Starts it', {}),
  command('reopen', 'Opens a finished game on paper again, as a new game whose result replaces the old', {
    match: matchNumber,
  }),
  command('addSeat', 'Adds somebody to a game on paper, while it is played', { person: personId }),
  command('predictInPlay', 'Predicts, for a player who is out of the round', {
    match: matchNumber,
    question: z.string().max(64),
    option: z.string().max(8),
    as: personId.optional(),
  }),
  command('goOn', 'Ends a ready check, or a wait for somebody’s flip, vote or score', { match: matchNumber }),
  command('pause', 'Pauses, or resumes', { match: matchNumber, paused: z.boolean() }),
  command('lastRound', 'Makes this round the last', { match: matchNumber }),
  command('end', 'Goes back to the lobby, with no result if there is none yet', { match: matchNumber }),
] as const;

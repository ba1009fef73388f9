/** The limits that both ends know. Those that an operator may change are settings of the server. */
export const LIMITS = {
  /** In characters as a reader counts them. */
  name: 20,
  chat: 200,
  forfeit: 80,
  /** Lines of chat that a room keeps. */
  chatLines: 40,
  /** Players, bots and named spectators in one room. */
  people: 100,
  /** People in one challenge. */
  challengers: 200,
  /** Removed browsers that one room can keep out. */
  banned: 500,
  /** The latest of those, whose removal the page offers to undo. */
  removalsListed: 12,
  /** Names and texts that one room can strike. None is ever forgotten. */
  struck: 5000,
  /** Big screens that a room remembers having let in. */
  screens: 100,
  /** Seat links and devices that a room remembers, for one person and for all. */
  keysEach: 12,
  keys: 1200,
  /** A room holds all of tonight's results, and of the rest only those among its latest so many games. */
  pastGames: 10,
  /** The players of all of one night's games, added up. No game starts beyond it, until the night has been ended. */
  linesANight: 5000,
  /** Watchers with a name or points. Beyond it, whoever has gone longest without either gives way. */
  watchersScored: 20_000,
  /** Lines of chat that wait for the host's approval, beyond the few that each member always may; and watchers' names. */
  held: 40,
  heldEach: 3,
  /** Watchers who wait for a seat, and newcomers who say who they are. */
  queue: 50,
  claims: 20,
  title: 40,
  merges: 500,
  messageBytes: 16_384,
  /** No game starts in a room whose history is this long, and nothing more is stored at a quarter beyond it. A kept room counts from the start of its night. */
  commits: 200_000,
} as const;

export const MOST_TEAMS = 4;
export const COLOURS = 12;
export const PICTURES = 12;
export const REACTIONS = ['👏', '😂', '😱', '🔥', '😭', '🐌'] as const;
export type Reaction = (typeof REACTIONS)[number];

// What earlier releases stored in a browser is given today's shape before anything reads it. Rooms' logs are upgraded as on a server.

const read = <Value>(name: string, otherwise: Value): Value =>
  JSON.parse(localStorage.getItem(`flipnight.${name}`) ?? 'null') ?? otherwise;

/** Release 1.0 kept the keys of seat links by code, and knew no more of their rooms. Each is filled in at its next visit. */
function upgradeKeys(): void {
  const keys = Object.entries(read<Record<string, string>>('keys', {}));
  if (keys.length === 0) return;
  const rooms = read<{ readonly codes: readonly string[] }[]>('rooms', []);
  const unknown = keys
    .filter(([code]) => rooms.every(({ codes }) => !codes.includes(code)))
    .map(([code, key]) => ({
      id: code,
      codes: [code],
      isHidden: false,
      host: '',
      until: 0,
      seats: [{ id: '', name: '', key }],
    }));
  localStorage.setItem('flipnight.rooms', JSON.stringify([...rooms, ...unknown]));
  localStorage.removeItem('flipnight.keys');
}

/** Up to release 1.2 there was one daily, and a day was known by its rounds. */
function upgradeDays(): void {
  const days = Object.entries(read<Record<string, { rounds: number } | null>>('days', {}));
  if (days.length === 0) return;
  const dailies = read<{ daily?: object }>('dailies', {});
  const old = Object.fromEntries(days.map(([date, day]) => [date, day && { figure: day.rounds }]));
  localStorage.setItem('flipnight.dailies', JSON.stringify({ ...dailies, daily: { ...old, ...dailies.daily } }));
  localStorage.removeItem('flipnight.days');
}

export function upgradeBrowser(): void {
  try {
    upgradeKeys();
    upgradeDays();
  } catch {
    // Storage is blocked, so there is nothing in it to upgrade.
  }
}

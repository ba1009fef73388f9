/** Of this computer's addresses, the one that its host chose, or else the likeliest. */
export const hostAmong = (hosts: readonly string[], chosen: string): string | undefined =>
  hosts.includes(chosen) ? chosen : hosts[0];

export const TILES = ['AB0', 'AC0', 'BC0', 'DE0', 'DF0', 'EF0', 'AD0', 'BE0', 'CF0'];

const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < 9;

/** Makes a move in place, as both frameworks expect. False if it is not a move. */
export function moveTile(grid, move) {
  if (!isCell(move.cell) || (move.type === 'swap' && !isCell(move.with))) return false;
  const tile = grid[move.cell];
  if (move.type === 'swap') {
    grid[move.cell] = grid[move.with];
    grid[move.with] = tile;
  } else if (move.type === 'flip') grid[move.cell] = tile[1] + tile[0] + tile[2];
  else grid[move.cell] = tile.slice(0, 2) + ((Number(tile[2]) + move.by + 4) % 4);
  return true;
}

/** Numbers all the ways to choose some of the cells, which is the shortest spelling of a layout. */

export function countChoices(cells: number, chosen: number): bigint {
  let count = 1n;
  for (let step = 1; step <= chosen; step++) count = (count * BigInt(cells - chosen + step)) / BigInt(step);
  return count;
}

/** The number of a choice, from 0 up to, but not including, `countChoices`. */
export function rankOf(cells: number, choice: ReadonlySet<number>): bigint {
  let rank = 0n;
  walk(cells, choice.size, (cell, waysWithout) => {
    if (choice.has(cell)) rank += waysWithout;
    return choice.has(cell);
  });
  return rank;
}

/** The choice with that number, in rising order. */
export function choiceOf(cells: number, chosen: number, rank: bigint): number[] {
  const choice: number[] = [];
  let rest = rank;
  walk(cells, chosen, (cell, waysWithout) => {
    if (rest < waysWithout) return false;
    rest -= waysWithout;
    choice.push(cell);
    return true;
  });
  return choice;
}

/** Decides each cell in turn, knowing in how many ways the choice can be finished without it. */
function walk(cells: number, chosen: number, isChosen: (cell: number, waysWithout: bigint) => boolean): void {
  let ways = countChoices(cells, chosen);
  for (let cell = 0, left = chosen; left > 0; cell++) {
    const waysWithout = (ways * BigInt(cells - cell - left)) / BigInt(cells - cell);
    if (isChosen(cell, waysWithout)) {
      ways -= waysWithout;
      left--;
    } else {
      ways = waysWithout;
    }
  }
}

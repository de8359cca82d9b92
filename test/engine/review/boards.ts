/** After the first open, the top and bottom cells of the last column are a coin toss. */
export const COIN_TOSS = `
  . . . *
  . . . .`;
/** After the first open, the third column shows 1-2-1. */
export const ONE_TWO_ONE = `
  . . . * .
  . . . . *
  . . . * .`;

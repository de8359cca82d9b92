export { readGameFile } from './formats/gameFile';
export type { Layout } from './layout';
export { threeBV } from './metrics';
export { generateNoGuess } from './noGuess';
export type { BoardSize } from './shared/boardSize';
export { GameError } from './shared/error';
export { hint } from './solver/hint';
export { parsePosition, type Position } from './solver/position';
export { mineProbabilities } from './solver/probability';

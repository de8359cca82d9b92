export { readGameFile } from './formats/gameFile';
export type { Layout } from './rules/layout';
export { threeBV } from './records/metrics';
export { generateNoGuess } from './solver/generate';
export type { BoardSize } from './shared/boardSize';
export { GameError } from './shared/error';
export { hint } from './solver/hint';
export { parsePosition, type Position } from './solver/position';
export { mineProbabilities } from './solver/probability';

export type { Layout } from './layout';
export { threeBV } from './metrics';
export type { BoardSize } from './shared/boardSize';
export { GameError } from './shared/error';

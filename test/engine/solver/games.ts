// Positions that come from play.
import { Game } from '../../../src/engine/rules/game';
import { drawLayout, sizeOf, type Layout } from '../../../src/engine/rules/layout';
import { seededRandom } from '../../../src/engine/core/random';
import type { BoardSize } from '../../../src/engine/core/boardSize';
import { COVERED } from '../../../src/engine/core/face';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { odds } from '../../../src/engine/solver/probability';
import { rowsOf } from '../../support/pictures';

export const positionOf = (mines: number, picture: string) => parsePosition(rowsOf(picture), mines);

export const centreOf = ({ width, height }: BoardSize) => (height >> 1) * width + (width >> 1);

/** A game and its position, which follows the moves. */
export function gameOn(layout: Layout): { game: Game; position: Position } {
  const game = new Game(sizeOf(layout), DEFAULT_RULES, layout);
  return { game, position: { ...game.size, faces: game.faces } };
}

/** Opens every cell that is certainly safe. False if there is none. */
export function openSafeCells(game: Game, position: Position) {
  const { chances } = odds(position);
  chances.forEach((chance, cell) => {
    if (chance === 0 && game.faces[cell] === COVERED) game.play({ kind: 'open', cell });
  });
  return chances.includes(0);
}

/** A share of the safe cells opened at random, which tangles a position far more than play does. */
export function scattered(size: BoardSize, percent: number, seed: number) {
  const layout = drawLayout(size, 0, 'safe', seed);
  const { game, position } = gameOn(layout);
  const mines = new Set(layout.minesAt);
  const random = seededRandom(seed + 1);
  game.faces.forEach((face, cell) => {
    if (face === COVERED && !mines.has(cell) && random(100) < percent) game.play({ kind: 'open', cell });
  });
  return { layout, position };
}

import assert from 'node:assert/strict';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { drawLayout } from '../../../src/engine/rules/layout';
import { countLayouts } from '../../../src/engine/solver/count/counter';
import { UNKNOWN } from '../../../src/engine/solver/deduce/knowledge';
import { Lookahead } from '../../../src/engine/solver/guess/lookahead';
import { hint } from '../../../src/engine/solver/hint';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { oddsWithin, settleCertain } from '../../../src/engine/solver/probability';
import { withWorkspace } from '../../../src/engine/solver/workspace';
import { tryEveryLayout } from '../review/everyLayout';
import { gameOn } from './games';

/** Asks the lookahead itself, which a hint would pass over in an endgame. */
function ask<Answer>(position: Position, question: (search: Lookahead, unknown: number[]) => Answer) {
  return withWorkspace({}, (work) => {
    const { chances } = oddsWithin(position, work, 1);
    const { knowledge } = work.deducer;
    settleCertain(work.deducer, chances);
    const count = countLayouts(knowledge, knowledge.liveClues(), work);
    return question(new Lookahead(knowledge, count, chances, work), knowledge.cellsWith(UNKNOWN));
  });
}

/** The positions of some Hard games in which the hint had to guess. */
function guessesIn(games: number) {
  const positions: Position[] = [];
  for (let seed = 0; seed < games; seed++) {
    const { game, position } = gameOn(drawLayout(PRESETS.hard, 0, 'safe', seed));
    game.play({ kind: 'open', cell: 0 });
    while (game.status === 'playing') {
      const { kind, cell } = hint(position);
      if (kind === 'guess') positions.push({ ...position, faces: position.faces.slice() });
      game.play({ kind: 'open', cell });
    }
  }
  return positions;
}

describe('the lookahead', () => {
  // In each, the cell that looks best one move ahead is as safe, but wins less often.
  for (const [rows, lesser] of [
    [['2###', '#3##', '2###', '####'], 11],
    [['1###', '##3#', '#12#', '####'], 12],
    [['2###', '#32#', '####', '####'], 11],
  ] as const) {
    it(`finds the perfect guess in ${rows.join(' ')} by searching deeper`, () => {
      const position = parsePosition(rows, 4);
      const { winsAfter, mostWins } = tryEveryLayout(position);
      assert.equal(winsAfter(ask(position, (search) => search.bestCell())), mostWins());
      assert.ok(winsAfter(lesser) < mostWins());
    });
  }

  it('leaves the position as it found it, and never rules out its own choice', () => {
    const positions = guessesIn(12);
    let [cells, ruledOut] = [0, 0];
    for (const position of positions) {
      ask(position, (search, unknown) => {
        const best = search.bestCell();
        const tried = unknown.slice(0, 10);
        cells += tried.length;
        ruledOut += tried.filter((cell) => !search.mayBeBest(cell)).length;
        assert.ok(search.mayBeBest(best));
        assert.equal(search.bestCell(), best);
      });
    }
    assert.ok(positions.length > 20 && ruledOut > cells / 2);
  });
});

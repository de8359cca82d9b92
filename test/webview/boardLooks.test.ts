import assert from 'node:assert/strict';
import { mineProbabilities, parsePosition } from '../../src/engine';
import { COVERED } from '../../src/engine/core/face';
import { UNKNOWN_ODDS } from '../../src/engine/protocol/panelState';
import { figureFor } from '../../src/webview/board/cell';
import { Scene, drawnLook, spokenLook } from '../../src/webview/board/looks';
import { certainOnly, restChance } from '../../src/webview/board/odds';
import { cellLabel, inlineCellName, restOddsText } from '../../src/webview/board/cellWords';

function sceneOf(rows: string[], mines: number, more = {}) {
  const position = parsePosition(rows, mines);
  return { ...new Scene(), grid: position, faceAt: (cell) => position.faces[cell], ...more };
}

function withOdds(rows: string[], mines: number) {
  const exact = [...mineProbabilities(parsePosition(rows, mines))];
  const chances = exact.map((chance) => (Number.isNaN(chance) ? UNKNOWN_ODDS : Math.round(chance * 1000)));
  return sceneOf(rows, mines, { chances });
}

const cellsOf = ({ grid }) => [...Array(grid.width * grid.height).keys()];
const said = (scene, cell) => cellLabel(scene.grid, cell, spokenLook(scene, cell)).replace(/, row.*/, '');

describe('the odds on a board', () => {
  it('are drawn on the frontier, with one figure for the rest', () => {
    const scene = withOdds(['1###', '####'], 2);
    const drawn = cellsOf(scene).map((cell) => drawnLook(scene, cell).chance ?? '-');
    assert.deepEqual(drawn, ['-', 333, '-', '-', 333, 333, '-', '-']);
    assert.equal(
      restOddsText(restChance(scene.grid, scene.faceAt, scene.chances)),
      'Other covered cells: 25%',
    );
    assert.equal(said(scene, 3), 'covered, 25% chance of a mine');
  });

  it('show a certain cell wherever it is', () => {
    assert.equal(drawnLook(withOdds(['1###', '####'], 1), 3).chance, 0);
  });

  it('have no figure for the rest where there is none, or it is unknown', () => {
    const { grid, faceAt, chances } = withOdds(['1#', '##'], 1);
    assert.equal(restChance(grid, faceAt, chances), undefined);
    const wide = sceneOf(['1###'], 2);
    assert.equal(restChance(wide.grid, wide.faceAt, [-1, 1000, -1, -1]), undefined);
  });

  it('keep only the certain cells while new ones are worked out', () => {
    const { chances } = certainOnly({ chances: [0, 1, 999, 1000] });
    assert.deepEqual(chances, [0, UNKNOWN_ODDS, UNKNOWN_ODDS, 1000]);
  });

  it('take two characters, and never round to a certainty', () => {
    assert.deepEqual([1, 10, 224, 994, 999].map(figureFor), ['<1', '1', '22', '99', '99']);
  });
});

describe('a number', () => {
  const rows = ['F1F1#', '12121', '1?1##'];
  const states = (scene) => cellsOf(scene).flatMap((cell) => (drawnLook(scene, cell).number ? [cell] : []));

  it('says when it has too many flags around it', () => {
    const scene = sceneOf(rows, 3);
    assert.deepEqual(states(scene), [1]);
    assert.equal(said(scene, 1), '1, too many flags');
  });

  it('is dimmed on request, once it has nothing left to open', () => {
    const scene = sceneOf(['F1##', '11##'], 2, { dimsFinished: true });
    assert.deepEqual([states(scene), drawnLook(scene, 4).number], [[4], 'finished']);
    assert.deepEqual(states(sceneOf(['?1##', '11##'], 2, { dimsFinished: true })), []);
  });
});

describe('a lit cell', () => {
  it('says its shape, its stripes and what it still lacks', () => {
    const lights = new Map([
      [0, { shade: 'both' }],
      [1, { shade: 'square', light: 'safe' }],
      [2, { light: 'clue', lacks: 1 }],
      [3, { light: 'clue', shape: 'square', lacks: 1 }],
    ]);
    const scene = sceneOf(['##', '21'], 2, { lights });
    assert.deepEqual(
      cellsOf(scene).map((cell) => said(scene, cell)),
      [
        'covered, beside both numbers',
        'covered, proven safe, beside a boxed number',
        '2, circled, needs 1 more',
        '1, boxed',
      ],
    );
  });

  it('has a name in a sentence', () => {
    const looks = [
      { face: 2, light: 'clue', shape: 'square' },
      { face: COVERED, shade: 'circle' },
    ];
    assert.deepEqual(looks.map(inlineCellName), ['the boxed 2', 'beside a circled number']);
  });
});

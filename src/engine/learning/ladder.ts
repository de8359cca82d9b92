/** Which skill a position needs: the first on the ladder that settles any cell. */
import { FLAG, type Face } from '../core/face';
import { SKILLS, type Skill } from '../protocol/learning';
import { concludeFromClues, concludeFromTotal } from '../solver/count/counter';
import { findPairs, type Conclusions } from '../solver/deduce/deducer';
import { Knowledge, MINED, UNKNOWN } from '../solver/deduce/knowledge';
import { sizeOf } from '../solver/deduce/mask';
import type { Position } from '../solver/position';
import { withWorkspace, type Workspace } from '../solver/workspace';

/** A skill, with every cell that one use of it settles. A guess settles none. */
export interface Rung extends Conclusions {
  readonly skill: Skill;
}

/** Two numbers that settle cells: `heavy`'s own cells are mines, and `light`'s own cells are safe. */
export interface Pair extends Rung {
  readonly light: number;
  readonly heavy: number;
}

const PAIR_SKILLS: readonly Skill[] = ['one-one', 'one-two', 'reduction'];

/** For a single question about a position whose flags are all right. */
export function onLadder<Result>(position: Position, ask: (ladder: Ladder) => Result): Result {
  return withWorkspace(undefined, (work) => ask(new Ladder(work).load(position)));
}

export function cellsShowing({ faces }: Position, face: Face): number[] {
  return [...faces.keys()].filter((cell) => faces[cell] === face);
}

export class Ladder {
  readonly knowledge = new Knowledge();
  private faces: Uint8Array = new Uint8Array();

  constructor(private readonly work: Workspace) {}

  /** The known mines are taken on trust. By default they are the flags. */
  load(position: Position, knownMines: Iterable<number> = cellsShowing(position, FLAG)): this {
    this.faces = position.faces;
    this.knowledge.load(position);
    for (const cell of knownMines) this.knowledge.settle(cell, MINED);
    return this;
  }

  lowestRung(): Rung {
    const { knowledge, work } = this;
    const { safe, mines } = this.singles();
    if (mines.length > 0) return { skill: 'all-mines', safe: [], mines };
    if (safe.length > 0) return { skill: 'all-safe', safe, mines };

    const pairs = this.pairs();
    for (const skill of PAIR_SKILLS) {
      const found = pairs.filter((pair) => pair.skill === skill);
      if (found.length > 0) return { skill, ...union(found) };
    }
    const clues = knowledge.liveClues();
    const group = concludeFromClues(knowledge, clues, work);
    if (settlesAny(group)) return { skill: 'group', ...group };
    const count = concludeFromTotal(knowledge, clues, work);
    return { skill: settlesAny(count) ? 'count' : 'guess', ...count };
  }

  /**
   * The hardest skill on the easiest way to a safe cell, or to showing that `cell` is a mine.
   * A mine that leads nowhere is no way forward, since a player need not flag it.
   */
  wayForward(cell?: number): Rung {
    for (let hardest = 0; ;) {
      const rung = this.lowestRung();
      hardest = Math.max(hardest, SKILLS.indexOf(rung.skill));
      const isThere = rung.safe.length > 0 || (cell !== undefined && rung.mines.includes(cell));
      if (isThere || rung.skill === 'guess') return { ...rung, skill: SKILLS[hardest] };
      for (const mine of rung.mines) this.knowledge.settle(mine, MINED);
    }
  }

  /** The cells that one number settles by itself. The mine total does so too when no mines, or only mines, are left. */
  singles(): Conclusions {
    const { knowledge } = this;
    const { missing, links, minesLeft, unknownLeft } = knowledge;
    if (minesLeft === 0) return { safe: knowledge.cellsWith(UNKNOWN), mines: [] };
    if (minesLeft === unknownLeft) return { safe: [], mines: knowledge.cellsWith(UNKNOWN) };
    const found: Conclusions[] = [];
    for (const clue of knowledge.liveClues()) {
      if (missing[clue] === 0) found.push({ safe: knowledge.linkedTo(clue), mines: [] });
      else if (missing[clue] === sizeOf(links[clue]))
        found.push({ safe: [], mines: knowledge.linkedTo(clue) });
    }
    return union(found);
  }

  pairs(): Pair[] {
    const { knowledge, faces } = this;
    const pairs: Pair[] = [];
    const add = (light: number, safeMask: number, heavy: number, mineMask: number): void => {
      const safe = knowledge.linkedTo(light, safeMask);
      const mines = knowledge.linkedTo(heavy, mineMask);
      const aroundLight = knowledge.coveredAround(light);
      const own = knowledge.coveredAround(heavy).filter((cell) => !aroundLight.includes(cell));
      // A plain pair can be read from the numbers as they stand, without subtracting known mines.
      const isPlain = faces[heavy] - faces[light] === own.length && (own.length === 0 || mines.length > 0);
      const skill = !isPlain ? 'reduction' : mines.length === 0 ? 'one-one' : 'one-two';
      pairs.push({ skill, light, heavy, safe, mines });
    };
    for (const clue of knowledge.liveClues()) findPairs(knowledge, clue, add);
    return pairs;
  }
}

function settlesAny({ safe, mines }: Conclusions): boolean {
  return safe.length + mines.length > 0;
}

function union(all: readonly Conclusions[]): Conclusions {
  return {
    safe: [...new Set(all.flatMap(({ safe }) => safe))],
    mines: [...new Set(all.flatMap(({ mines }) => mines))],
  };
}

// The reference data, which lives outside the project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface ReferencePosition {
  id: string;
  class: string;
  mines: number;
  rows: string[];
  probabilities: (number | null)[];
}

interface ImpossiblePosition {
  id: string;
  mines: number;
  rows: string[];
  why: string;
}

function readLines<Line>(folder: string, name: string): Line[] {
  const lines = readFileSync(join(folder, 'solver', name), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Line);
}

export const readPositions = (folder: string) => readLines<ReferencePosition>(folder, 'positions.jsonl');
export const readImpossible = (folder: string) => readLines<ImpossiblePosition>(folder, 'impossible.jsonl');

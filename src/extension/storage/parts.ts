import { Changes } from './changes';
import type { Disk } from './disk';
import { GameFiles } from './gameFiles';
import { GlobalState, type Memento } from './globalState';
import { History } from './history';
import { Names } from './names';
import { Ranking } from './ranking';
import { Resets } from './resets';
import { SavedGames } from './savedGames';

export interface Parts {
  readonly disk: Disk;
  readonly changes: Changes;
  readonly resets: Resets;
  readonly games: GameFiles;
  readonly history: History;
  readonly names: Names;
  readonly state: GlobalState;
  readonly ranking: Ranking;
  readonly savedGames: SavedGames;
}

export function assemble(disk: Disk, memento: Memento): Parts {
  const changes = new Changes();
  const names = new Names(disk);
  const resets = new Resets(disk, () => {
    names.forget();
    changes.announce();
  });
  const games = new GameFiles(disk, resets);
  const history = new History(disk, games, resets);
  const savedGames = new SavedGames(disk, games);
  const state = new GlobalState(memento, disk);
  const ranking = new Ranking(disk, resets, names, state);
  return { disk, changes, resets, games, history, names, state, ranking, savedGames };
}

import { summarize } from '../../engine/records/metrics';
import type { GameRecord } from '../../engine/rules/recording';
import { tidyName } from '../../engine/shared/summary';
import type { PanelLink } from '../panel/panelLink';
import type { Storage } from '../storage/storage';

/** What follows a game: its result is shown at once, and a top-ten time asks for a name once it is stored. */
export class Endings {
  /** The last game finished in this window. */
  last: GameRecord | undefined;

  constructor(
    private readonly link: PanelLink,
    private readonly records: Storage['records'],
  ) {}

  async record(game: GameRecord): Promise<void> {
    const nameOffer = this.records.lastName();
    // It is stored under the last name, so that dismissing the prompt keeps a whole record.
    this.last = nameOffer === '' ? game : { ...game, player: nameOffer };
    const unranked = { summary: summarize(game) };
    this.link.update({ ending: unranked });

    const { summary, rank } = await this.records.add(this.last);
    const dailyStreak = game.day === undefined ? undefined : (await this.records.daily(game.day)).streak;
    if (this.link.state.ending !== unranked) return;
    this.link.update({
      ending: { summary, rank, dailyStreak, nameOffer: rank === undefined ? undefined : nameOffer },
    });
  }

  /** Closes the name prompt. Says whether a name was given. */
  async name(typed: string | undefined): Promise<boolean> {
    const { ending } = this.link.state;
    if (ending?.nameOffer === undefined) return false;
    this.link.update({ ending: { ...ending, nameOffer: undefined } });
    if (typed === undefined) return false;
    const player = tidyName(typed);
    this.last &&= { ...this.last, player };
    await this.records.rename(ending.summary.id, player);
    return true;
  }
}

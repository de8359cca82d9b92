/** What a panel shows, derived from the objects that own it. No logic reads it back. */
import type { Activity, PanelSettings, PanelState, Screen } from '../../engine/shared/panelState';
import type { Reviewer } from '../play/reviewer';
import type { Session } from '../play/session';
import type { JobRunner } from '../worker/jobRunner';

export interface StateOwners {
  readonly screens: { readonly screen: Screen; readonly reviewer: Reviewer | undefined };
  readonly jobs: JobRunner;
  readonly settings: PanelSettings;
  /** A replay file's panel has none of these. */
  readonly session?: Session;
  readonly isNewcomer?: boolean;
  readonly activity?: Activity | null;
}

export function deriveState({
  screens,
  jobs,
  settings,
  session,
  isNewcomer,
  activity,
}: StateOwners): PanelState {
  const { screen, reviewer } = screens;
  const game = session?.game;
  const previous = session?.previous?.game;
  return {
    screen,
    settings,
    progress: jobs.progress,
    notice: (reviewer ?? game)?.notice ?? null,
    activity: activity ?? null,
    tips: isNewcomer ?? false,
    previous: previous ? { size: previous.size, duration: previous.duration } : null,
    assisted: game?.deal.assisted ?? false,
    hint: game?.coach.hint ?? null,
    oddsOn: game?.coach.oddsOn ?? false,
    odds: game?.coach.odds ?? null,
    ending: game?.finished?.ending ?? null,
    loss: game?.finished?.loss ?? null,
    review: reviewer?.review ?? null,
    position: reviewer?.position ?? null,
  };
}

/** What a panel shows, derived from the objects that own it. No logic reads it back. */
import type { Activity } from '../../engine/protocol/activity';
import type { PanelSettings, PanelState, Place } from '../../engine/protocol/panelState';
import { isUnranked } from '../../engine/records/fairness';
import type { Practice } from '../practice/practice';
import type { Screens } from '../play/screens';
import type { Session } from '../play/session';
import type { Preferences } from '../workbench/settings';
import type { JobRunner } from '../worker/jobRunner';

interface StateOwners {
  readonly place: Place;
  readonly screens: Pick<Screens, 'screen' | 'reviewer' | 'notice'> &
    Partial<Pick<Screens, 'skills' | 'visit'>>;
  readonly jobs: JobRunner;
  readonly settings: PanelSettings;
  /** A replay file's panel has none of these. */
  readonly session?: Session;
  readonly practice?: Practice;
  readonly preferences?: Preferences;
  readonly activity?: Activity | null;
}

export function deriveState(owners: StateOwners): PanelState {
  const { place, screens, jobs, settings, session, practice, preferences, activity } = owners;
  const { screen, reviewer } = screens;
  const game = session?.game;
  return {
    place,
    screen,
    visit: screens.visit ?? 0,
    settings,
    progress: jobs.progress,
    notice: (screen.name === 'game' ? game?.notice : (screens.notice ?? reviewer?.notice)) ?? null,
    activity: activity ?? null,
    tellsOfKey: preferences?.has('wasToldOfKey') === false,
    tips: preferences?.has('hasPlayed') === false,
    showsDetails: preferences?.showsDetails ?? false,
    unranked: game !== undefined && isUnranked(game.setup),
    offer: session?.offer ?? null,
    daily: game?.daily ?? null,
    race: game?.race?.view ?? null,
    isDealing: game?.phase.name === 'dealing',
    hint: game?.coach.hint ?? null,
    oddsOn: game?.coach.oddsOn ?? false,
    odds: game?.coach.odds ?? null,
    ending: game?.finished?.ending ?? null,
    loss: game?.finished?.loss ?? null,
    review: reviewer?.review ?? null,
    position: reviewer?.position ?? null,
    practice: practice?.view ?? null,
    skills: screens.skills ?? null,
  };
}

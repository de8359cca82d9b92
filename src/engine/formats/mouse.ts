/** The community's replays store the mouse. This plays it, under their rules, into a recording. */
import { Game } from '../rules/game';
import { sizeOf, type Layout } from '../rules/layout';
import { GameError } from '../core/error';
import { COVERED, isOpen, isOver } from '../core/face';
import { IDLE, stepGesture, type Gesture, type GestureStep } from '../core/gesture';
import { cellAt } from '../core/grid';
import type { Click, Move } from '../core/move';
import type { MousePath } from '../protocol/review';
import { MAX_MOVES, tooManyMoves } from './errors';
import { contentsOf, type Contents } from './format';

/**
 * By their RAWVF names. `mv`: moved. `lc`, `lr` and so on: left, right or middle pressed or released.
 * `sc`: left pressed with Shift. `cc`: left and right now both down. `l`, `r`, `m`: that button changed.
 * `pf`: a flag placed before the game. `mt`: question marks switched over.
 */
export type MouseKind = 'mv' | 'sc' | 'cc' | 'pf' | 'mt' | `${'l' | 'r' | 'm'}${'c' | 'r' | ''}`;

/** The plain kinds, in the order in which RMV and EVF number them from 1. */
export const BASIC_KINDS: readonly MouseKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

export const DEFAULT_CELL_SIZE = 16;

/** `x` and `y` are pixels from the board's corner, or NaN where the file gives no place. */
export interface MouseEvent {
  readonly at: number;
  readonly kind: MouseKind;
  readonly x: number;
  readonly y: number;
}

export interface MouseReplay {
  readonly layout: Layout;
  readonly cellSize?: number;
  readonly questionMarks: boolean;
  readonly events: readonly MouseEvent[];
  readonly player: string;
  /** The official time, where the events are stamped with the game's own clock. */
  readonly statedDuration?: number;
  /** A left click on an open cell chords. */
  readonly superClick?: boolean;
  /** Of Arbiter, such as 52 for 0.52. Other programs that write AVF give 0. */
  readonly arbiterVersion?: number;
}

/** After this many events only the buttons are kept, and not the movement between. Hard has about 8,000. */
const MAX_PATH_EVENTS = 50_000;
const BUTTONS: Readonly<Partial<Record<string, 'left' | 'right'>>> = { l: 'left', r: 'right' };

export function addEvent(events: MouseEvent[], at: number, kind: MouseKind, x: number, y: number): void {
  if (kind === 'mv' && events.length >= MAX_PATH_EVENTS) return;
  // A move takes a press and a release.
  if (events.length >= MAX_PATH_EVENTS + 2 * MAX_MOVES) throw tooManyMoves();
  events.push({ at, kind, x, y });
}

export function playMouse(replay: MouseReplay): Contents {
  const { layout, cellSize = DEFAULT_CELL_SIZE, statedDuration } = replay;
  if (!(cellSize > 0)) throw new GameError('damaged-file', 'The replay is damaged: its cells have no size.');
  const questionMarks = replay.questionMarks || replay.events.some(({ kind }) => kind === 'mt');
  const rules = { questionMarks, leftClickOnMark: 'ignore', timeLimit: 0, community: true } as const;
  const game = new Game(sizeOf(layout), rules, layout);
  const { early, timed } = playEvents(replay, cellSize, game);

  const origin = statedDuration === undefined ? (timed.at(0)?.event.at ?? 0) : 0;
  const duration = statedDuration ?? Math.max(0, (timed.at(-1)?.event.at ?? 0) - origin);
  const moves: Move[] = early.map((action) => ({ ...action, at: 0 }));
  const path = { at: [] as number[], x: [] as number[], y: [] as number[] } satisfies MousePath;
  let at = 0;
  timed.forEach(({ event, action }, index) => {
    // Stamps can step back a little, and the clock must not.
    if (index > 0) at = Math.min(duration, Math.max(at, event.at - origin));
    if (action) moves.push({ kind: action.kind, cell: action.cell, at });
    if (Number.isNaN(event.x)) return;
    path.at.push(at);
    path.x.push(event.x / cellSize);
    path.y.push(event.y / cellSize);
  });
  if (moves.length > MAX_MOVES) throw tooManyMoves();
  const recording = { layout, rules, moves, duration };
  return { ...contentsOf(recording, game, replay.player.trim() || undefined), path };
}

interface Step {
  readonly event: MouseEvent;
  readonly action?: Click;
}

/** Gives the moves before the first open, and the events from then to the end of the game. */
function playEvents(replay: MouseReplay, cellSize: number, game: Game): { early: Click[]; timed: Step[] } {
  const { layout, events, questionMarks, superClick, arbiterVersion = 0 } = replay;
  // In these versions, after a chord that the right button ended, the left one still opens a cell when it comes up.
  const opensAfterChord = arbiterVersion > 0 && arbiterVersion <= 44;
  const early: Click[] = [];
  const timed: Step[] = [];
  let gesture = IDLE;
  let marksOn = questionMarks;
  let isMiddleDown = false;

  for (const event of events) {
    const kind: MouseKind = event.kind === 'm' ? (isMiddleDown ? 'mr' : 'mc') : event.kind;
    if (kind === 'mc' || kind === 'mr') isMiddleDown = kind === 'mc';
    if (kind === 'mt') marksOn = !marksOn;
    const cell = cellAt(layout, Math.floor(event.x / cellSize), Math.floor(event.y / cellSize));
    const isOnOpen = cell !== undefined && isOpen(game.faces[cell]);
    const step = stepMouse(gesture, kind, cell, isOnOpen);
    gesture = opensAfterChord ? { ...step.gesture, spent: false } : step.gesture;
    let action = step.action;
    if (action?.kind === 'open' && superClick && isOnOpen) action = { ...action, kind: 'chord' };
    if (action?.kind === 'mark' && game.rules.questionMarks && !marksOn) action = { ...action, kind: 'flag' };
    if (kind === 'pf' && cell !== undefined && game.faces[cell] === COVERED) action = { kind: 'flag', cell };

    if (action) game.play(action);
    if (game.start !== undefined) timed.push({ event, action });
    else if (action) early.push(action);
    if (isOver(game.status)) break;
  }
  return { early, timed };
}

function stepMouse(
  gesture: Gesture,
  kind: MouseKind,
  cell: number | undefined,
  isOpen: boolean,
): GestureStep {
  if (kind === 'cc') return { gesture: { ...IDLE, left: true, right: true } };
  if (kind === 'sc') return stepGesture(gesture, { type: 'press', button: 'left', cell, shift: true });
  // In these programs the middle button chords on its own, whatever the others are doing.
  if (kind === 'mr' && cell !== undefined) return { gesture, action: { kind: 'chord', cell } };
  const button = BUTTONS[kind[0]];
  if (!button) return { gesture };
  const isPress = kind.length === 1 ? !gesture[button] : kind[1] === 'c';
  return stepGesture(
    gesture,
    isPress ? { type: 'press', button, cell, isOpen } : { type: 'release', button, cell },
  );
}

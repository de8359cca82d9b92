import { t } from '@vscode/l10n';
import { EXPLODED, isOver } from '../../engine/core/face';
import type { Click } from '../../engine/core/move';
import { REACTION_MS, type PanelCommand, type Snapshot, type ToPanel } from '../../engine/protocol/messages';
import type { ToHost } from '../../engine/protocol/toHost';
import { pressKey } from '../board/keyboard';
import { resumesPlay } from '../input/keyRouting';
import { NO_LIGHTS, combine, lightsOf } from '../board/lights';
import { certainOnly } from '../board/odds';
import { pressedBy, type Pointer, type PointerListener } from '../board/pointer';
import type { BoardView } from '../board/view';
import type { State, Store } from '../store';
import { markResult, neighbourReadout, openResult, statusReadout } from '../board/cellWords';
import { LiveGame, type Change } from './liveGame';
import { raceReadout } from './raceWords';

/** Openings smaller than this just appear. */
const SMALLEST_RIPPLE = 6;

interface Parts {
  readonly store: Store;
  readonly view: BoardView;
  readonly post: (message: ToHost) => void;
  readonly announce: (text: string) => void;
}

/** Turns the pointer and the keys into moves, and the game's changes into drawn cells, with no render between. */
export class GameInput implements PointerListener {
  game: LiveGame | undefined;
  private pausedAt = 0;
  private aim: Click | undefined;
  private readonly pointer: Pointer;

  constructor(
    readonly parts: Parts,
    createPointer: (listener: PointerListener) => Pointer,
  ) {
    const { store, view, post } = parts;
    this.pointer = createPointer(this);
    store.watch(['flagMode', 'zooms'], ({ flagMode, zooms }) =>
      post({ type: 'view', view: { flagMode, zooms } }),
    );
    store.watch(['odds', 'oddsOn'], ({ odds }) => {
      // The next odds often come before the next frame, and then only the figures that differ are drawn again.
      if (odds) store.update({ shownOdds: odds });
      else requestAnimationFrame(() => store.update({ shownOdds: oddsToShow(store.state) }));
    });
    store.watch(['proofLights', 'shownOdds', 'pause', 'start'], (state) => this.decorate(state));
    store.watch(['settings', 'status'], (state) =>
      view.dimFinishedNumbers(
        'settings' in state && state.settings.dimFinishedNumbers && !isOver(state.status),
      ),
    );
    store.watch(['pause'], () => (this.pausedAt = performance.now()));
    store.watch(['screen'], () => this.pointer.cancel());
    store.watch(['hint'], ({ hint: shown }, before) => {
      // A hint also changes as its wrong flags are lifted, and the cursor must then stay where it is.
      if (shown?.request === before.hint?.request) return;
      if (shown?.stage === 'answer') view.moveCursor(shown.hint.cell, 'keys');
      else if (shown) view.scrollTo(shown.hint.steps[0]?.clues[0] ?? shown.hint.cell);
    });
  }

  /** Takes the state that a message carries, and then any news of the game in it. */
  receive(message: ToPanel): void {
    const { store } = this.parts;
    if (message.state) store.receive(message.state);
    if (message.type === 'snapshot') this.load(message.snapshot);
    else if (message.type === 'patch') this.game?.apply(message.patch);
    else if (message.type === 'clock') this.game?.hearClock(message.clock);
    else if (message.type === 'view') store.update(message.view);
  }

  private load(snapshot: Snapshot): void {
    const { store, view, post } = this.parts;
    this.game?.dispose();
    const game = new LiveGame(snapshot, post, (change) => this.draw(game, change));
    this.game = game;
    this.pointer.cancel();
    view.effects.stop();
    view.show(snapshot.size, (cell) => game.faceAt(cell));
    store.update(game.readings);
    const cursor = store.state.start ?? snapshot.lastCell;
    if (cursor !== undefined) view.moveCursor(cursor, 'keys');
  }

  /** Gives whether the key was the board's. */
  pressKey({ key, repeat }: Pick<KeyboardEvent, 'key' | 'repeat'>): boolean {
    const { view } = this.parts;
    if (this.game?.pause) {
      if (!resumesPlay(key)) return false;
      if (!repeat) this.mayPress();
      return true;
    }
    return pressKey(view, key, (click) => !repeat && this.mayPress() && this.onAction(click));
  }

  perform(command: PanelCommand): boolean {
    const { store, view, announce } = this.parts;
    const { counter, seconds, flagMode, race } = store.state;
    if (command === 'readNeighbours') announce(neighbourReadout(view));
    else if (command === 'readStatus') {
      announce(statusReadout(counter, seconds));
      if (race) announce(raceReadout(race, seconds * 1000));
    } else if (command !== 'toggleFlagMode') return false;
    else {
      store.update({ flagMode: !flagMode });
      announce(flagMode ? t('Flag mode off') : t('Flag mode on'));
    }
    return true;
  }

  /** On a paused board, the input only resumes the game. While a board is being dealt, it is ignored. */
  mayPress(): boolean {
    const { pause, status, isDealing } = this.parts.store.state;
    if (pause && (pause !== 'task' || performance.now() - this.pausedAt > REACTION_MS)) this.game?.resume();
    return !pause && !isOver(status) && !isDealing;
  }

  isFlagMode(): boolean {
    return this.parts.store.state.flagMode;
  }

  onAction(click: Click): void {
    const { store, announce } = this.parts;
    const mark = this.game?.play(click);
    if (mark === 'refused') store.update({ refusals: store.state.refusals + 1 });
    if (mark !== undefined) announce(markResult(mark, store.state.counter));
  }

  onAim(aim: Click | undefined): void {
    this.aim = aim;
    // While an effect runs, the answer to this press would have to wait for its next frame.
    if (aim) this.parts.view.effects.stop();
    if (this.game) this.drawPressed(this.game);
  }

  /** On a finished board the pointer must not pull the focus out of the name prompt. */
  onHover(cell: number): void {
    const { settings, status } = this.parts.store.state;
    if (settings.keysFollowPointer && !isOver(status)) this.parts.view.moveCursor(cell, 'pointer');
  }

  private decorate({ proofLights, shownOdds, pause, start }: State): void {
    if (pause) return this.parts.view.decorate(NO_LIGHTS, undefined);
    const marker = lightsOf('start', start === undefined ? [] : [start]);
    this.parts.view.decorate(combine(marker, proofLights), shownOdds?.chances);
  }

  private draw(game: LiveGame, { cells, answer }: Change): void {
    const { store, view } = this.parts;
    if (game.pause || isOver(game.status)) this.pointer.cancel();
    if (game.pause) view.effects.stop();
    store.update(game.readings);
    view.redraw(cells);
    this.drawPressed(game);
    if (answer && !game.pause) this.showResult(answer);
  }

  /**
   * A cell stays pressed until the host has answered for it, so that it does not flash back.
   * The face stays tense as well, since a frame that changed only the face would delay the cell's.
   */
  private drawPressed(game: LiveGame): void {
    const { aim } = this;
    const { store, view } = this.parts;
    const cells = game.pause
      ? []
      : [...game.pending, ...(aim ? [aim] : [])].flatMap((click) => pressedBy(view, click));
    view.press(cells);
    store.update({ isTense: aim !== undefined || cells.length > 0 });
  }

  private showResult({ patch, move }: NonNullable<Change['answer']>): void {
    const { effects } = this.parts.view;
    const { cells, faces, opened, status } = patch;
    const hit = cells[faces.indexOf(EXPLODED)] as number | undefined;
    if (status === 'won' && opened > 0) effects.celebrate();
    else if (hit !== undefined) effects.blast(hit);
    else if (move && opened >= SMALLEST_RIPPLE) effects.ripple(move.cell, cells);
    const isMarking = move?.kind === 'mark' || (opened === 0 && cells.length > 0);
    if (!isOver(status) && !isMarking) this.parts.announce(openResult(opened, faces[0]));
  }
}

/** While new odds are worked out, the certain cells stay, since a move can't change them. */
function oddsToShow({ odds, shownOdds, oddsOn }: State): State['shownOdds'] {
  return odds ?? (shownOdds && oddsOn ? certainOnly(shownOdds) : null);
}

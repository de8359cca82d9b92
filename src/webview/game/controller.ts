import { t } from '@vscode/l10n';
import { COVERED, EXPLODED, QUESTION, isOpen, isOver } from '../../engine/shared/face';
import { neighbours } from '../../engine/shared/grid';
import type { Click } from '../../engine/shared/move';
import type { ViewAction } from '../../engine/shared/protocol';
import { announce } from '../announcer';
import { Effects } from '../board/effects';
import { actionFor, cursorAfter } from '../board/keyboard';
import { Pointer } from '../board/pointer';
import { BoardView } from '../board/view';
import { consume } from '../hooks';
import { markResult, neighbourReadout, openResult, statusReadout } from '../words/cells';
import type { Change, LiveGame } from './liveGame';

/** After a pause that the player did not ask for, input this soon was meant for the board. */
const REACTION_MS = 1000;

/** Openings smaller than this just appear. */
const SMALLEST_RIPPLE = 6;

/** Keys that keep their own meaning on a paused board: modifiers, Tab, function keys, and the one for the terminal. */
const NOT_RESUMING = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Tab|F\d+|`|Dead)$/;

/** Joins the player's hands to the live game, and the live game to the board view. */
export class Controller {
  readonly view = new BoardView();
  readonly effects = new Effects(this.view);
  flagMode = false;
  keysFollowPointer = false;
  /** True while the host draws a board, when a click would be blind. */
  isWaiting = false;
  /** Counts the flags refused, so that each one shakes the counter. */
  refusals = 0;
  private aim: Click | undefined;
  private readonly pointer = new Pointer(this.view, {
    mayPress: () => this.mayAct(),
    isFlagMode: () => this.flagMode,
    onAction: (action) => this.act(action),
    onAim: (aim) => this.aimAt(aim),
    onHover: (cell) =>
      this.keysFollowPointer && this.mayFollowPointer && this.view.moveCursor(cell, 'pointer'),
  });

  constructor(
    private game: LiveGame,
    private readonly onChange: () => void,
  ) {}

  /** It lasts until the host answers: a frame spent on the face alone would make the cell wait for the next. */
  get isTense(): boolean {
    return this.aim !== undefined || this.view.hasPressedCells;
  }

  /** The pointer must not pull the focus out of the name prompt. */
  private get mayFollowPointer(): boolean {
    return !isOver(this.game.status);
  }

  show(game: LiveGame): void {
    this.game = game;
    this.pointer.cancel();
    this.effects.stop();
    game.listen((change) => this.draw(change));
    this.view.show(game.snapshot.size, (cell) => game.faceAt(cell));
  }

  dispose(): void {
    this.game.listen(undefined);
    this.pointer.dispose();
    this.effects.stop();
  }

  onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    if (event.target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return;
    if (this.game.pause) {
      if (NOT_RESUMING.test(key)) return;
      consume(event);
      if (!repeat) this.mayAct();
      return;
    }
    const cursor = cursorAfter(this.view, key);
    const action = actionFor(this.view, key);
    if (cursor === undefined && !action) return;
    consume(event);
    this.view.moveCursor(cursor ?? this.view.cursor, 'keys');
    if (action && !repeat && this.mayAct()) this.act(action);
  }

  perform(action: ViewAction): void {
    if (action === 'readNeighbours') announce(neighbourReadout(this.view));
    if (action === 'readStatus') announce(statusReadout(this.game.counter, this.game.seconds));
    if (action !== 'toggleFlagMode') return;
    this.flagMode = !this.flagMode;
    announce(this.flagMode ? t('Flag mode on') : t('Flag mode off'));
    this.onChange();
  }

  /** On a paused board, the input resumes the game and does nothing else. */
  private mayAct(): boolean {
    const { pause, pausedAt, status } = this.game;
    if (pause === 'player' || (pause === 'task' && performance.now() - pausedAt > REACTION_MS))
      this.game.resume();
    return !pause && !isOver(status) && !this.isWaiting;
  }

  private act(action: Click): void {
    const mark = this.game.play(action);
    if (mark === 'refused') this.refusals++;
    if (mark !== undefined) announce(markResult(mark, this.game.counter));
  }

  private aimAt(aim: Click | undefined): void {
    const wasTense = this.isTense;
    this.aim = aim;
    this.drawPressed();
    if (wasTense !== this.isTense) this.onChange();
  }

  /** A cell stays pressed until the host has answered for it, so that it does not flash back. */
  private drawPressed(): void {
    const { game, aim } = this;
    const under = ({ kind, cell }: Click): number[] => {
      const isChord = kind === 'chord' || (kind === 'open' && isOpen(game.faceAt(cell)));
      return isChord ? [cell, ...neighbours(game.snapshot.size, cell)] : kind === 'open' ? [cell] : [];
    };
    const cells = [...game.pending, ...(aim ? [aim] : [])].flatMap(under);
    const canPress = (cell: number): boolean =>
      game.faceAt(cell) === COVERED || (game.faceAt(cell) === QUESTION && cell === aim?.cell);
    this.view.press(game.pause ? [] : cells.filter(canPress));
  }

  private draw({ cells, answer }: Change): void {
    if (this.game.pause || isOver(this.game.status)) this.pointer.cancel();
    if (this.game.pause) this.effects.stop();
    this.view.redraw(cells);
    this.drawPressed();
    if (answer && !this.game.pause) this.showResult(answer);
    this.onChange();
  }

  private showResult({ patch, move }: NonNullable<Change['answer']>): void {
    const { cells, faces, opened, status } = patch;
    const hit = cells[faces.indexOf(EXPLODED)] as number | undefined;
    if (status === 'won' && opened > 0) this.effects.celebrate();
    else if (hit !== undefined) this.effects.blast(hit);
    else if (move && opened >= SMALLEST_RIPPLE) this.effects.ripple(move.cell, cells);
    const isMarking = move?.kind === 'mark' || (opened === 0 && cells.length > 0);
    if (!isOver(status) && !isMarking) announce(openResult(opened, faces[0]));
  }
}

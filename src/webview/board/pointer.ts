import { COVERED, QUESTION, isOpen } from '../../engine/core/face';
import { neighbours } from '../../engine/core/grid';
import { IDLE, pendingKind, stepGesture, type Button, type GestureEvent } from '../../engine/core/gesture';
import type { Click } from '../../engine/core/move';
import type { BoardView } from './view';

export interface PointerListener {
  /** Called on each press. False swallows it, as on a paused or finished board. */
  mayPress(): boolean;
  isFlagMode(): boolean;
  onAction(action: Click): void;
  /** What a release would do now. */
  onAim(aim: Click | undefined): void;
  onHover(cell: number): void;
}

const BUTTONS: readonly (Button | undefined)[] = ['left', 'middle', 'right'];
const LONG_PRESS_MS = 350;
const DOUBLE_TAP_MS = 400;

/** Feeds the mouse, the trackpad and touch to the gesture machine. */
export class Pointer {
  private gesture = IDLE;
  private readonly held = new Set<Button>();
  /** When the last press was made, if it was swallowed. */
  private swallowedAt: number | undefined;
  private longPress: number | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly view: BoardView,
    private readonly listener: PointerListener,
  ) {
    const options = { signal: this.listening.signal };
    const { element } = view;
    // We use mouse events, because pointer events report only the first of two buttons.
    element.addEventListener('mousedown', (event) => this.mouseDown(event), options);
    addEventListener('mouseup', (event) => this.mouseUp(event), options);
    addEventListener('mousemove', (event) => this.mouseMove(event), options);
    element.addEventListener('pointerdown', (event) => this.touchDown(event), options);
    element.addEventListener('pointermove', (event) => this.touchMove(event), options);
    element.addEventListener('pointerup', (event) => this.touchUp(event), options);
    element.addEventListener('pointercancel', () => this.cancel(), options);
    addEventListener('blur', () => this.cancel(), options);
  }

  cancel(): void {
    clearTimeout(this.longPress);
    this.held.clear();
    this.feed({ type: 'cancel' });
  }

  dispose(): void {
    this.cancel();
    this.listening.abort();
  }

  private mouseDown(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    const cell = this.cellOf(event);
    // The middle button would start scrolling.
    if (button === 'middle') event.preventDefault();
    if (!button || cell === undefined) return;
    this.view.moveCursor(cell, 'pointer');
    if (this.swallows(event, event.detail > 1)) return;
    // A lone button means that any other was released where we could not see it.
    if (this.held.has(button) || [1, 2, 4].includes(event.buttons)) this.cancel();
    this.held.add(button);
    this.press(event, button, cell);
  }

  private mouseUp(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (!button || !this.held.delete(button)) return;
    const cell = this.cellOf(event);
    if (cell !== undefined) this.view.moveCursor(cell, 'pointer');
    this.feed({ type: 'release', button, cell });
  }

  private mouseMove(event: MouseEvent): void {
    if (this.gesture.touch && this.gesture.left) return;
    const cell = this.cellOf(event);
    // A scroll under a resting pointer sends a move too, and so does a pointer on a menu that covers the board.
    const isHover =
      (event.movementX !== 0 || event.movementY !== 0) && this.view.element.contains(event.target as Node);
    if (cell !== undefined && isHover) this.listener.onHover(cell);
    if (this.held.size === 0) return;
    if (event.buttons === 0) this.cancel();
    else this.aimAt(cell);
  }

  private touchDown(event: PointerEvent): void {
    if (!isTouch(event)) return;
    // This stops the browser from also sending mouse events for the touch.
    event.preventDefault();
    this.cancel();
    const cell = this.cellOf(event);
    const isSecondTap = event.timeStamp - (this.swallowedAt ?? -Infinity) < DOUBLE_TAP_MS;
    if (!event.isPrimary || cell === undefined || this.swallows(event, isSecondTap)) return;
    this.view.moveCursor(cell, 'pointer');
    this.press(event, 'left', cell, true);
    if (!isOpen(this.view.faceAt(cell)))
      this.longPress = setTimeout(() => this.feed({ type: 'hold', cell }), LONG_PRESS_MS);
  }

  private touchMove(event: PointerEvent): void {
    if (isTouch(event)) this.aimAt(this.cellOf(event));
  }

  private touchUp(event: PointerEvent): void {
    if (!isTouch(event)) return;
    clearTimeout(this.longPress);
    this.feed({ type: 'release', button: 'left', cell: this.cellOf(event) });
  }

  /** A double-click that resumes a game must not go on to open a cell unseen. */
  private swallows(press: MouseEvent, isRepeat: boolean): boolean {
    const isSwallowed = (isRepeat && this.swallowedAt !== undefined) || !this.listener.mayPress();
    this.swallowedAt = isSwallowed ? press.timeStamp : undefined;
    return isSwallowed;
  }

  private press(event: MouseEvent, button: Button, cell: number, touch = false): void {
    const modifiers = { shift: event.shiftKey, ctrl: event.ctrlKey, swap: this.listener.isFlagMode(), touch };
    this.feed({ type: 'press', button, cell, isOpen: isOpen(this.view.faceAt(cell)), ...modifiers });
  }

  private cellOf(event: MouseEvent): number | undefined {
    return this.view.scroller.cellAtPoint(event);
  }

  private feed(event: GestureEvent): void {
    const { gesture, action } = stepGesture(this.gesture, event);
    this.gesture = gesture;
    if (action) this.listener.onAction(action);
    this.aimAt('cell' in event ? event.cell : undefined);
  }

  private aimAt(cell: number | undefined): void {
    const kind = pendingKind(this.gesture);
    this.listener.onAim(kind && cell !== undefined ? { kind, cell } : undefined);
  }
}

/** The cells that are drawn pressed while a click is aimed, or waits for its answer. */
export function pressedBy({ grid, faceAt }: BoardView, { kind, cell }: Click): number[] {
  const isChord = kind === 'chord' || (kind === 'open' && isOpen(faceAt(cell)));
  const cells = isChord ? [cell, ...neighbours(grid, cell)] : kind === 'open' ? [cell] : [];
  return cells.filter((other) => faceAt(other) === COVERED || (other === cell && faceAt(cell) === QUESTION));
}

function isTouch(event: PointerEvent): boolean {
  return event.pointerType === 'touch';
}

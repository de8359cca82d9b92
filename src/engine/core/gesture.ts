import type { Click } from './move';

export type Button = 'left' | 'middle' | 'right';

/** `cell` is the cell under the pointer at that moment, or undefined off the board. */
export type GestureEvent =
  | {
      readonly type: 'press';
      readonly button: Button;
      readonly cell: number | undefined;
      /** Whether that cell is open. */
      readonly isOpen?: boolean;
      readonly shift?: boolean;
      readonly ctrl?: boolean;
      /** Flag mode: left and right trade places until every button is up again. */
      readonly swap?: boolean;
      /** A finger acts only when it lifts or is held, since it may be starting a scroll. */
      readonly touch?: boolean;
    }
  | { readonly type: 'release'; readonly button: Button; readonly cell: number | undefined }
  | { readonly type: 'hold'; readonly cell: number | undefined }
  | { readonly type: 'cancel' };

export interface Gesture {
  readonly left: boolean;
  readonly middle: boolean;
  readonly right: boolean;
  readonly shift: boolean;
  /** The held buttons have done their work, so their release does nothing. */
  readonly spent: boolean;
  readonly swapped: boolean;
  readonly touch: boolean;
  /** The open cell where the right button went down. A chord may follow, so it is no click yet. */
  readonly rightOnOpen?: number;
}

export interface GestureStep {
  readonly gesture: Gesture;
  readonly action?: Click;
}

export const IDLE: Gesture = {
  left: false,
  middle: false,
  right: false,
  shift: false,
  spent: false,
  swapped: false,
  touch: false,
};

/** A right click on an open cell is stored as this move, as a `mark` could be taken for a chord's start (`isChordPress`). */
const WASTED_MARK = 'flag';

/** Turns presses and releases into moves, for the live board and for recorded mice alike. */
export function stepGesture(gesture: Gesture, event: GestureEvent): GestureStep {
  switch (event.type) {
    case 'press':
      return press(gesture, event);
    case 'release':
      return release(gesture, roleOf(gesture, event.button), event.cell);
    case 'hold':
      if (!gesture.touch || !gesture.left || gesture.spent) return { gesture };
      return step({ ...gesture, spent: true }, gesture.swapped ? 'open' : 'mark', event.cell);
    case 'cancel':
      return { gesture: IDLE };
  }
}

/** What the release of any held button would do now, which is what the board draws as pressed. */
export function pendingKind({ left, middle, right, shift, spent }: Gesture): 'open' | 'chord' | undefined {
  if (spent) return undefined;
  if (middle || (left && (right || shift))) return 'chord';
  return left ? 'open' : undefined;
}

function press(before: Gesture, event: Extract<GestureEvent, { type: 'press' }>): GestureStep {
  const { cell, isOpen = false, shift = false, swap = false, touch = false } = event;
  // A finger has no second button, so a tap on a number chords in flag mode too.
  if (touch) return { gesture: { ...IDLE, left: true, touch, swapped: swap && !isOpen } };
  // Nothing is held afterwards: macOS may send no release, or one for the other button.
  if (event.ctrl && isIdle(before) && event.button !== 'middle')
    return step(before, isOpen ? WASTED_MARK : 'mark', cell);

  const held = isIdle(before) ? { ...IDLE, swapped: swap && !shift } : before;
  const button = roleOf(held, event.button);
  const gesture = { ...held, [button]: true, spent: false, rightOnOpen: undefined };
  if (button === 'left') return { gesture: { ...gesture, shift: held.shift || shift } };
  if (gesture.left || gesture.middle) return { gesture };
  return isOpen ? { gesture: { ...gesture, rightOnOpen: cell } } : step(gesture, 'mark', cell);
}

/** When several buttons are held, the first release makes the move. */
function release(gesture: Gesture, button: Button, cell: number | undefined): GestureStep {
  if (!gesture[button]) return { gesture };
  const rest = { ...gesture, [button]: false, shift: false, spent: true };
  const after = isIdle(rest) ? IDLE : rest;
  if (gesture.rightOnOpen !== undefined) return step(after, WASTED_MARK, gesture.rightOnOpen);
  const kind = pendingKind(gesture);
  return step(after, kind && gesture.touch && gesture.swapped ? 'mark' : kind, cell);
}

function isIdle({ left, middle, right }: Gesture): boolean {
  return !left && !middle && !right;
}

function roleOf(gesture: Gesture, button: Button): Button {
  if (!gesture.swapped || gesture.touch || button === 'middle') return button;
  return button === 'left' ? 'right' : 'left';
}

function step(gesture: Gesture, kind: Click['kind'] | undefined, cell: number | undefined): GestureStep {
  return kind === undefined || cell === undefined ? { gesture } : { gesture, action: { kind, cell } };
}

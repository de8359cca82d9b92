import type { Click } from './move';

export type Button = 'left' | 'middle' | 'right';

/** `cell` is the cell under the pointer at that moment, or undefined off the board. */
export type GestureEvent =
  | {
      readonly type: 'press';
      readonly button: Button;
      readonly cell: number | undefined;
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
  /** The held left button has done its work, so its release does nothing. */
  readonly spent: boolean;
  readonly swapped: boolean;
  readonly touch: boolean;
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

/** What a release would do now, which is what the board draws as pressed. */
export function pendingKind(gesture: Gesture): 'open' | 'chord' | undefined {
  if (gesture.middle || (gesture.left && (gesture.right || gesture.shift))) return 'chord';
  return gesture.left && !gesture.spent ? 'open' : undefined;
}

function press(before: Gesture, event: Extract<GestureEvent, { type: 'press' }>): GestureStep {
  const { cell, shift = false, swap = false, touch = false } = event;
  if (touch) return { gesture: { ...IDLE, left: true, touch, swapped: swap } };
  const idle = !before.left && !before.right;
  // Nothing is held afterwards: macOS may send no release, or one for the other button.
  if (event.ctrl && idle && event.button !== 'middle') return step(before, 'mark', cell);

  const gesture = idle ? { ...before, swapped: swap && !shift, touch } : before;
  switch (roleOf(gesture, event.button)) {
    case 'left':
      return { gesture: { ...gesture, left: true, shift: gesture.shift || shift, spent: false } };
    case 'middle':
      return { gesture: { ...gesture, middle: true } };
    case 'right':
      return step({ ...gesture, right: true }, gesture.left ? undefined : 'mark', cell);
  }
}

function release(gesture: Gesture, button: Button, cell: number | undefined): GestureStep {
  switch (button) {
    case 'left': {
      const after = { ...gesture, left: false, shift: false, spent: false };
      if (!gesture.left) return { gesture: after };
      if (gesture.right || gesture.shift) return step(after, 'chord', cell);
      const kind = gesture.touch && gesture.swapped ? 'mark' : 'open';
      return step(after, gesture.spent ? undefined : kind, cell);
    }
    case 'middle':
      return step({ ...gesture, middle: false }, 'chord', cell);
    case 'right': {
      const chords = gesture.left && gesture.right;
      const after = { ...gesture, right: false, shift: false, spent: gesture.spent || chords };
      return step(after, chords ? 'chord' : undefined, cell);
    }
  }
}

function roleOf(gesture: Gesture, button: Button): Button {
  if (!gesture.swapped || gesture.touch || button === 'middle') return button;
  return button === 'left' ? 'right' : 'left';
}

function step(gesture: Gesture, kind: Click['kind'] | undefined, cell: number | undefined): GestureStep {
  return kind === undefined || cell === undefined ? { gesture } : { gesture, action: { kind, cell } };
}

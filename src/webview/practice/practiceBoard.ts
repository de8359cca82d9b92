/** A board view for Practice. The host judges every move, so nothing is drawn ahead of its answer. */
import { t } from '@vscode/l10n';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { EXPLODED, isOpen, isOver } from '../../engine/core/face';
import type { PracticeBoard } from '../../engine/protocol/learning';
import type { Click } from '../../engine/core/move';
import { announce } from '../ui/announcer';
import { pressKey } from '../board/keyboard';
import { Pointer, pressedBy } from '../board/pointer';
import { BoardView } from '../board/view';
import { useCommands, useKeys } from '../input/dispatcher';
import { bindingOf, type KeyCommand } from '../input/keys';
import { store } from '../store';
import { ask } from '../input/vscodeApi';
import { markResult, neighbourReadout, openResult } from '../board/cellWords';

/** `takesMoves` is false once there is nothing left to do on the board. */
export function usePracticeBoard(board: PracticeBoard, takesMoves: boolean): BoardView {
  const [view] = useState(() => new BoardView());
  const latest = useRef({ board, takesMoves });
  latest.current = { board, takesMoves };
  const play = (click: Click): void => {
    if (latest.current.takesMoves)
      ask('practiceInput', { kind: 'move', board: latest.current.board.id, click });
  };

  // This runs during the render, because the explanation that is rendered next reads the view.
  useMemo(() => view.show(board.size, (cell) => board.faces[cell]), [board]);

  const shown = useRef<PracticeBoard>(undefined);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = board;
    if (before?.id === board.id) return showChange(before, board, view);
    view.effects.stop();
    view.moveCursor(board.focus, view.element.dataset.input === 'keys' ? 'keys' : 'pointer');
    view.scrollTo(board.focus);
  }, [board]);

  useLayoutEffect(() => {
    const pointer = new Pointer(view, {
      mayPress: () => latest.current.takesMoves,
      isFlagMode: () => false,
      onAction: play,
      onAim: (aim) => view.press(aim ? pressedBy(view, aim) : []),
      onHover(cell) {
        if (store.state.settings.keysFollowPointer && latest.current.takesMoves)
          view.moveCursor(cell, 'pointer');
      },
    });
    return () => {
      pointer.dispose();
      view.effects.stop();
    };
  }, []);

  const answer = (command: KeyCommand | undefined): boolean => {
    if (command === 'readNeighbours') announce(neighbourReadout(view));
    else if (command === 'readStatus') announce(t('Mines left: {0}', board.counter));
    else if (command === 'hint' || command === 'goToTerminal') ask(command);
    else return false;
    return true;
  };
  useKeys(({ key, target, repeat }) => {
    if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return false;
    // VS Code's bindings for the game's keys are off on this screen.
    return answer(bindingOf(key)?.command) || pressKey(view, key, (click) => repeat || play(click));
  });
  useCommands(answer);
  return view;
}

function showChange(
  before: PracticeBoard,
  { faces, counter, status }: PracticeBoard,
  { effects, cursor }: BoardView,
): void {
  const changed = [...faces.keys()].filter((cell) => faces[cell] !== before.faces[cell]);
  if (changed.length === 0) return;
  const opened = changed.filter((cell) => isOpen(faces[cell]));
  if (status === 'won') effects.celebrate();
  else if (status === 'lost') effects.blast(faces.indexOf(EXPLODED));
  else if (opened.length > 1) effects.ripple(cursor, opened);
  if (isOver(status)) return;
  announce(
    opened.length > 0 ? openResult(opened.length, faces[opened[0]]) : markResult(faces[changed[0]], counter),
  );
}

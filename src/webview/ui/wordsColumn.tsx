import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What is said beside or below a board. If it must scroll, its height is cut so that no line is sliced. */
export function WordsColumn({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = space.current?.firstElementChild;
    if (!space.current || !(scroller instanceof HTMLElement)) return undefined;
    const observer = new ResizeObserver(() => endBetweenLines(scroller));
    for (const element of [space.current, ...scroller.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="words" ref={space}>
      <section class="messages" aria-label={t('Messages')}>
        <div class="lines">{children}</div>
      </section>
    </div>
  );
}

function endBetweenLines(scroller: HTMLElement): void {
  scroller.style.maxHeight = '';
  // The column is a tab stop only while it scrolls, so that the keyboard can scroll it.
  if (scroller.scrollHeight <= scroller.clientHeight) return scroller.removeAttribute('tabindex');
  scroller.tabIndex = 0;
  const box = scroller.getBoundingClientRect();
  const top = box.top - scroller.scrollTop;
  let bottom = top + box.height;
  for (const line of linesIn(scroller).sort((a, b) => b.top - a.top))
    if (line.top < bottom && line.bottom > bottom + 1) bottom = line.top;
  if (bottom - top > box.height / 3) scroller.style.maxHeight = `${bottom - top}px`;
}

/** The box of each line of text, of each control, and of the part of a pictured cell that stands above its line. */
function linesIn(element: HTMLElement): DOMRect[] {
  const boxes = [...element.querySelectorAll('button, input')].map((control) =>
    control.getBoundingClientRect(),
  );
  for (const cell of element.querySelectorAll('.inline-cell')) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    boxes.push(new DOMRect(x, y, width, height / 2));
  }
  const range = document.createRange();
  for (const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); texts.nextNode();) {
    range.selectNode(texts.currentNode);
    boxes.push(...range.getClientRects());
  }
  return boxes;
}

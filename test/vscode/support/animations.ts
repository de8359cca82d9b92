import type { Frame } from 'playwright-core';

/** Text that is still fading in has too little contrast to be judged. */
export function untilFadedIn(frame: Frame) {
  return frame.evaluate(async () => {
    const running = document.getAnimations().filter((animation) => animation instanceof CSSAnimation);
    await Promise.allSettled(running.map(({ finished }) => finished));
  });
}

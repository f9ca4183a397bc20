import type { Timing } from './clock';

export const browserTiming: Timing = {
  now: () => performance.now(),
  date: () => Date.now(),
  nextFrame(wake) {
    const request = requestAnimationFrame(wake);
    return () => cancelAnimationFrame(request);
  },
  after(milliseconds, wake) {
    const timer = setTimeout(wake, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** The browser's time. Each wait returns the function that cancels it. */
export interface Timing {
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  nextFrame(wake: (now: number) => void): () => void;
  after(milliseconds: number, wake: () => void): () => void;
}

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

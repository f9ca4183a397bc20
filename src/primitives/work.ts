/** Long work that pauses now and then, so that whoever does it can let other things run. */
export type Work<Result> = Generator<undefined, Result>;

export function finished<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

// The simplest loop that draws what Tetris draws. It runs in the game's own page, while the game is paused.

interface Loop {
  readonly width: number;
  readonly height: number;
  readonly seconds: number;
}

/** A well of 10×22 with its grid and some filled cells, drawn afresh every frame. */
export async function redrawBoard({
  width,
  height,
  cells,
  seconds,
}: Loop & { cells: number }): Promise<void> {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width, height }),
  );
  canvas.style.cssText = 'position: fixed; top: 0';
  const context = canvas.getContext('2d');
  const size = width / 10;
  const end = performance.now() + seconds * 1000;
  await new Promise<void>((done) => {
    const draw = (now: number): void => {
      if (!context || now > end) return done();
      context.clearRect(0, 0, width, height);
      for (let cell = 0; cell < 220; cell++) {
        const place = [(cell % 10) * size, Math.floor(cell / 10) * size, size, size] as const;
        context.strokeRect(...place);
        if (cell >= 220 - cells) context.fillRect(...place);
      }
      requestAnimationFrame(draw);
    };
    requestAnimationFrame(draw);
  });
  canvas.remove();
}

/** Lets other work run. Every extension shares the host. */
export function rest(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** What the arcade's HTML tells its first script, in `data-` attributes. */
export interface Opening {
  /** Tells this HTML from any other. The editor shows the same one again whenever a hidden tab comes back. */
  readonly id: string;
  /** The address of the rest of the page's code. */
  readonly script: string;
}

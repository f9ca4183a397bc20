/** What the arcade's HTML tells its first script, in `data-` attributes. */
export interface Opening {
  /** Tells this HTML from any other. The editor shows the same one again whenever a hidden tab comes back. */
  readonly id: string;
  /** The address of the rest of the page's code. */
  readonly script: string;
  /** A page that a command opened takes the focus. The editor drops it if the page's process starts at the wrong moment. */
  readonly focus: 'take' | 'leave';
}

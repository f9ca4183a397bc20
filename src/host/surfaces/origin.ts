import * as vscode from 'vscode';

/** No API says what has the focus or which parts are open, so the key binding says it through `when` and `args`. */
interface Told {
  readonly from?: unknown;
  readonly sideBar?: unknown;
}

/** Where the player was working, so that a break can end there. */
export class Origin implements vscode.Disposable {
  /** The arcade has had the focus since the player last worked. */
  isOnBreak = false;
  /** Unknown unless the break began by the key. */
  sideBar?: 'open' | 'closed';
  private isArcadeFocused = false;
  private worksIn: 'editor' | 'terminal' = 'editor';
  private readonly subscriptions: vscode.Disposable;

  constructor() {
    const { window, TextEditorSelectionChangeKind: Kind } = vscode;
    const usedTerminal = (terminal: vscode.Terminal): void => {
      if (terminal === window.activeTerminal && terminal.state.isInteractedWith && !this.isArcadeFocused)
        this.noteWork('terminal');
    };
    if (window.activeTerminal && !window.activeTextEditor) usedTerminal(window.activeTerminal);
    // Without the key's word, the place where the player last did something is the best guess.
    this.subscriptions = vscode.Disposable.from(
      window.onDidChangeTextEditorSelection(
        ({ kind }) => (kind === Kind.Keyboard || kind === Kind.Mouse) && this.noteWork('editor'),
      ),
      window.onDidChangeActiveTextEditor((editor) => editor && !this.isOnBreak && this.noteWork('editor')),
      window.onDidChangeTerminalState(usedTerminal),
      window.onDidStartTerminalShellExecution(({ terminal }) => usedTerminal(terminal)),
    );
  }

  get isTerminal(): boolean {
    return this.worksIn === 'terminal' && vscode.window.terminals.length > 0;
  }

  noteArcadeFocus(isFocused: boolean): void {
    this.isArcadeFocused = isFocused;
    this.isOnBreak ||= isFocused;
  }

  /** `told` is the argument of the command that begins a break. */
  noteLeaving(told?: unknown): void {
    const { from, sideBar } = (told ?? {}) as Told;
    if (from === 'editor' || from === 'terminal') this.worksIn = from;
    this.sideBar = sideBar === 'open' || sideBar === 'closed' ? sideBar : undefined;
    this.isOnBreak = true;
  }

  async giveFocusBack(): Promise<void> {
    await vscode.commands.executeCommand(
      `workbench.action.${this.isTerminal ? 'terminal.focus' : 'focusActiveEditorGroup'}`,
    );
  }

  /** Both are sent at once, so that no key which is typed later gets there first. */
  async type(text: string): Promise<void> {
    await Promise.all([
      this.giveFocusBack(),
      this.isTerminal
        ? vscode.window.activeTerminal?.sendText(text, false)
        : vscode.commands.executeCommand('type', { text }),
    ]);
  }

  noteReturn(): void {
    [this.isOnBreak, this.sideBar] = [false, undefined];
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private noteWork(worksIn: Origin['worksIn']): void {
    [this.worksIn, this.isOnBreak] = [worksIn, false];
  }
}

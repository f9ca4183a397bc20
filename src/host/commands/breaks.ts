import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Arcade } from '../arcade/arcade';
import type { Commands } from '../register-commands';

/** No API says what has the focus, so a key binding says it through its `when` and `args`. */
const FromTerminal = v.object({ from: v.literal('terminal') });

/** The ways into a break, between its two places, and out of it. */
export function breakCommands(arcade: Arcade): Commands {
  const { surfaces } = arcade;

  async function backToWork(): Promise<void> {
    for (const surface of surfaces.visible) await surfaces.close(surface);
    arcade.endBreak();
    const focus = arcade.cameFromTerminal ? 'terminal.focus' : 'focusActiveEditorGroup';
    arcade.cameFromTerminal = false;
    await vscode.commands.executeCommand(`workbench.action.${focus}`);
  }

  return {
    backToWork,
    async quickBreak(origin) {
      arcade.cameFromTerminal = v.is(FromTerminal, origin);
      await surfaces.open('sideBar', await arcade.lastDestination());
    },
    async toggleBreak(origin) {
      if (surfaces.current?.focused) return backToWork();
      arcade.cameFromTerminal = v.is(FromTerminal, origin);
      const destination = await arcade.lastDestination();
      await (surfaces.lastPlace === 'editor'
        ? arcade.openInEditor(destination)
        : surfaces.open('sideBar', destination));
    },
    async move() {
      const source = surfaces.current;
      const from = source?.place ?? surfaces.lastPlace;
      const destination = (source && (await surfaces.close(source))) ?? (await arcade.lastDestination());
      await (from === 'sideBar' ? arcade.openInEditor(destination) : surfaces.open('sideBar', destination));
    },
    showHome: () => arcade.openHere({ place: 'home' }),
  };
}

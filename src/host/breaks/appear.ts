import * as vscode from 'vscode';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { OPEN_WHILE_WAITING } from '../../settings/general';
import { decide, type Situation } from './appear-rule';
import type { Breaks } from './breaks';
import type { Services } from './services';

const OFFERED_KEY = 'openWhileWaitingOffered';
const SUGGESTED_SECONDS = 20;
/** A queued prompt starts its turn as the last one ends, and may be dated slightly before the game goes. */
const HANDOVER_MS = 1000;

/** Shows the last game in the side bar while an agent works, for those who turn it on. */
export function openWhileWaiting({ surfaces, moves }: Breaks, services: Services): vscode.Disposable {
  const { router, work, settings, connector, reporter } = services;
  let lastChanceAt = -Infinity;
  let wasInSight = false;
  let workingBefore = 0;
  let isMoving = false;
  let timeout: ReturnType<typeof setTimeout> | undefined;

  function arcadeState(): Situation['arcade'] {
    const { view, visible } = surfaces;
    if (view.isUntouched) return 'untouched';
    // The editor may be late to say that the view has gone, and by then the next turn may have begun.
    return visible.some((surface) => surface !== view.surface || !view.isUninvited) ? 'visible' : 'hidden';
  }

  function update(): void {
    clearTimeout(timeout);
    const seconds = settings.get(OPEN_WHILE_WAITING);
    const arcade = arcadeState();
    if (isMoving || (seconds === 0 && arcade !== 'untouched')) return;
    const now = work.own.clock.now();
    if (wasInSight) lastChanceAt = now;
    wasInSight = arcade !== 'hidden';
    const { move, againInMs, working } = decide({
      jobs: work.shown.jobs,
      seconds,
      isWindowFocused: vscode.window.state.focused,
      arcade,
      sinceChanceMs: now - lastChanceAt,
      workingBefore,
    });
    workingBefore = working;
    if (againInMs !== undefined) timeout = setTimeout(update, againInMs);
    if (!move) return;
    lastChanceAt = move === 'go' ? now - HANDOVER_MS : now;
    wasInSight = false;
    isMoving = true;
    void (move === 'appear' ? moves.appear() : moves.disappear())
      .catch((error: unknown) => reporter.log(messageOf(error)))
      .then(() => {
        isMoving = false;
        update();
      });
  }

  update();
  return vscode.Disposable.from(
    new vscode.Disposable(() => clearTimeout(timeout)),
    work.onDidChange(update),
    settings.onDidChange(update),
    router.onDidChangeSurface(update),
    vscode.window.onDidChangeWindowState(update),
    connector.onDidConnect(() => void offerOnce(services)),
  );
}

async function offerOnce({ globalState, settings }: Services): Promise<void> {
  if (globalState.get(OFFERED_KEY) || settings.get(OPEN_WHILE_WAITING) > 0) return;
  void globalState.update(OFFERED_KEY, true);
  const isWanted = await vscode.window.showInformationMessage(
    t('Show a game in the side bar after your agent has worked for {seconds} seconds? It won’t take focus.', {
      seconds: SUGGESTED_SECONDS,
    }),
    t('Turn On'),
  );
  if (isWanted) await settings.change(OPEN_WHILE_WAITING.key, SUGGESTED_SECONDS);
}

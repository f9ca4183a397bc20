import pLimit from 'p-limit';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { PART_KINDS } from '../../../games/catalog-parts';
import { valuesOf } from '../../../packs/part-kind';
import { readPack } from '../../../packs/read';
import { applyEdits } from '../../../packs/xml/edits';
import { quoted } from '../../../packs/xml/problems';
import { rebased } from '../../../packs/xml/rebase';
import { messageOf } from '../../../primitives/text';
import { t } from '../../../primitives/words';
import { FromPackEditor, type ToPackEditor } from '../../../protocol/pack-editor';
import type { Breaks } from '../../breaks/breaks';
import type { Services } from '../../breaks/services';
import { rangeOf, refocusIfJustOpened } from './views';

/** The editor refuses an edit if the text changes while it is on its way. */
const MAX_TRIES = 5;

type TryMessage = Extract<FromPackEditor, { type: 'try' }>;

/**
 * Keeps one visual editor and its document in sync. The page shows its own edits at once, before they are
 * confirmed.
 */
export class EditorLink implements vscode.Disposable {
  /** The text that the page believes the document has, after the edits handled so far. */
  private pageText?: string;
  private readonly enqueue = pLimit(1);
  private disposed = false;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly panel: vscode.WebviewPanel,
    private readonly breaks: Breaks,
    private readonly services: Pick<Services, 'reporter' | 'trials'>,
  ) {
    this.subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      vscode.workspace.onDidChangeTextDocument((change) => {
        if (change.document === document) void this.enqueue(() => this.syncPage());
      }),
    );
  }

  dispose(): void {
    this.disposed = true;
    this.subscriptions.dispose();
  }

  private receive(message: unknown): void {
    const parsed = v.safeParse(FromPackEditor, message);
    if (!parsed.success)
      return this.services.reporter.log(
        `A malformed message from the pack editor was ignored: ${v.summarize(parsed.issues)}`,
      );
    this.enqueue(() => this.handle(parsed.output)).catch((error: unknown) =>
      this.services.reporter.warn(messageOf(error)),
    );
  }

  private async handle(message: FromPackEditor): Promise<void> {
    switch (message.type) {
      case 'ready':
        refocusIfJustOpened(this.document.uri, this.panel);
        this.pageText = undefined;
        return this.syncPage();
      case 'edit':
        try {
          await this.apply(message);
        } finally {
          // The page ignores new text while an edit is pending, so `done` must come first.
          this.send({ type: 'done' });
          this.syncPage();
        }
        return;
      case 'save':
        // Not awaited, as a save may stop to ask something.
        void vscode.commands.executeCommand('workbench.action.files.save');
        return;
      case 'reveal':
        return this.reveal(rangeOf(this.document, message));
      case 'try':
        return this.tryOut(message);
    }
  }

  private tryOut(wanted: TryMessage): Promise<void> {
    const { game, setup } = this.trialOf(wanted);
    this.services.trials.note(() => this.trialOf(wanted));
    return this.breaks.moves.tryOut(game, setup);
  }

  private trialOf({ kind: key, name, level }: TryMessage): { game: string; setup: unknown } {
    const { pack } = readPack(this.document.getText(), PART_KINDS);
    const kind = PART_KINDS.find((known) => known.key === key);
    const part = kind && valuesOf(pack, kind).find((candidate) => candidate.name === name);
    if (!kind?.play || !part)
      throw new Error(t('Fix the errors in {name} before you playtest it.', { name: quoted(name) }));
    return { game: kind.play.game, setup: kind.play.setupsIn(pack).setupOf(part, level) };
  }

  private async apply({ before, edits }: Extract<FromPackEditor, { type: 'edit' }>): Promise<void> {
    this.pageText = applyEdits(before, edits);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const fitting = rebased(edits, before, this.document.getText());
      if (!fitting)
        throw new Error(t('Your last change wasn’t applied because that part of the pack just changed.'));
      const change = new vscode.WorkspaceEdit();
      for (const edit of fitting) change.replace(this.document.uri, rangeOf(this.document, edit), edit.text);
      if (await vscode.workspace.applyEdit(change)) return;
    }
    throw new Error(t('Couldn’t edit the pack. It may be read-only.'));
  }

  private syncPage(): void {
    const text = this.document.getText();
    if (text === this.pageText) return;
    this.pageText = text;
    this.send({ type: 'text', text, uri: this.document.uri.toString() });
  }

  private async reveal(selection: vscode.Range): Promise<void> {
    const shown = vscode.window.visibleTextEditors.find(({ document }) => document === this.document);
    const viewColumn = shown?.viewColumn ?? vscode.ViewColumn.Beside;
    await vscode.window.showTextDocument(this.document, { selection, viewColumn });
  }

  private send(message: ToPackEditor): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }
}

import * as vscode from 'vscode';
import { setLanguage } from '../primitives/words';

// The editor has read the one bundle of its own language, if there is one.
const bundle = vscode.l10n.bundle;
setLanguage(bundle && { tag: vscode.env.language, bundle });

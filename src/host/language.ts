import * as vscode from 'vscode';
import { expanded } from '../primitives/short-keys';
import { setLanguage } from '../primitives/words';

// The editor has read the one bundle of its own language, if there is one.
const bundle = vscode.l10n.bundle;
export const BUILT_LANGUAGE = bundle && { tag: vscode.env.language, bundle };
setLanguage(BUILT_LANGUAGE && expanded(BUILT_LANGUAGE));

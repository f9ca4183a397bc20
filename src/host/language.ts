import * as vscode from 'vscode';
import { type BuiltLanguage, expanded } from '../primitives/short-keys';
import { setLanguage } from '../primitives/words';

/** esbuild.js fills this in. */
declare const TRANSLATION_KEYS: string;

// The editor has read the one bundle of its own language, if there is one.
const texts = vscode.l10n.bundle?.texts;
export const BUILT_LANGUAGE: BuiltLanguage | undefined =
  texts === undefined ? undefined : { tag: vscode.env.language, keys: TRANSLATION_KEYS, texts };
setLanguage(BUILT_LANGUAGE && expanded(BUILT_LANGUAGE));

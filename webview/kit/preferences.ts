import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Setting, Settings } from '../../src/contract/setting';
import { verbatim } from '../../src/primitives/words';

/** The editor's settings for the arcade. A component that reads one is drawn again when it changes. */
export interface Preferences {
  readonly all: ReadonlySignal<Settings>;
  get<Asked extends Setting>(setting: Asked): Asked['default'];
  change(key: string, value: unknown): void;
  toggle(setting: Setting): void;
}

export const PreferencesContext = createContext<Preferences | undefined>(undefined);

export function usePreferences(): Preferences {
  const preferences = useContext(PreferencesContext);
  if (!preferences) throw new Error(verbatim('This page has no settings.'));
  return preferences;
}

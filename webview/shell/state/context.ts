import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { verbatim } from '../../../src/primitives/words';
import type { Shell } from './shell';

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error(verbatim('This is not the arcade’s page.'));
  return shell;
}

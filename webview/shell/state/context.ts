import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Shell } from './shell';

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('This is not the arcade’s page.');
  return shell;
}

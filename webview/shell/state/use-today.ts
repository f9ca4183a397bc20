import { useEffect, useState } from 'preact/hooks';
import { useShell } from './context';

/** The day, for a screen that shows it and must be drawn again when it changes. */
export function useToday(): string {
  const { today } = useShell().navigation;
  const [looks, noteLook] = useState(0);
  useEffect(() => {
    const look = (): void => noteLook(looks + 1);
    const midnight = setTimeout(look, new Date().setHours(24, 0, 0, 0) - Date.now());
    // A timer stands still while the machine sleeps.
    addEventListener('focus', look);
    return () => {
      clearTimeout(midnight);
      removeEventListener('focus', look);
    };
  }, [looks]);
  return today;
}

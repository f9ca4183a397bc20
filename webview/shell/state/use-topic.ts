import { useEffect } from 'preact/hooks';
import type { Takes } from '../../../src/protocol/to-host';
import { useShell } from './context';

/** Has the host tell of a topic for as long as this is on screen. Without a topic, it does nothing. */
export function useTopic(topic: Takes<'follow'>['topic'] | undefined, day?: string): void {
  const { host, navigation } = useShell();
  // A screen stays alive under a page, which may follow the same.
  const isCovered = topic === 'teammates' && navigation.page.value !== undefined;
  useEffect(() => {
    if (!topic || isCovered) return undefined;
    const follow = (): void => host.post({ type: 'follow', topic, day });
    follow();
    // Another window's runs are found by looking again.
    addEventListener('focus', follow);
    return () => {
      removeEventListener('focus', follow);
      host.post({ type: 'unfollow', topic });
    };
  }, [host, topic, day, isCovered]);
}

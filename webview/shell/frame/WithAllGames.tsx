import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../src/primitives/words';
import { MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import { useShell } from '../state/hooks';

/** Holds back a screen that may show any game until every game's view has loaded. */
export function WithAllGames({ children }: { readonly children: JSX.Element }): JSX.Element | null {
  const { views } = useShell().navigation;
  const isReady = views.has();
  useLayoutEffect(() => {
    if (!isReady) void views.load();
  }, [views, isReady]);
  if (isReady) return children;
  if (!views.hasFailed.value) return null;
  const reload = <MainButton onClick={() => location.reload()}>{t('Reload')}</MainButton>;
  return (
    <>
      <h1 class="hidden-text">{t('Break Arcade')}</h1>
      <Box role="alertdialog" title={t('Part of the arcade could not be downloaded')} buttons={reload}>
        <p>{t('Check your connection, then reload the page.')}</p>
      </Box>
    </>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../src/primitives/words';
import { MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import { useShell } from '../state/hooks';
import type { Late } from '../state/screens';

/** Holds back a screen that may show any game until it and every game's view have loaded. */
export function WithAllGames({ shown }: { readonly shown: Late }): JSX.Element | null {
  const { views } = useShell().navigation;
  const screens = views.screens.value;
  useLayoutEffect(() => {
    if (!screens) void views.load();
  }, [views, screens]);
  if (screens) return <screens.LateScreen shown={shown} />;
  if (!views.hasFailed.value) return null;
  const reload = <MainButton onClick={() => location.reload()}>{t('Reload')}</MainButton>;
  return (
    <>
      <h1 class="hidden-text">{t('Break Arcade')}</h1>
      <Box role="alertdialog" title={t('Couldn’t download part of the arcade')} buttons={reload}>
        <p>{t('Check your connection, then reload the page.')}</p>
      </Box>
    </>
  );
}

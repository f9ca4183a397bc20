import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { UnresponsiveWarning } from '../bridge/Warning';
import { announcement } from '../kit/announcer';
import { focusOn, focusWithin } from '../kit/focus';
import { PreferencesContext } from '../kit/preferences';
import { CrashScreen, QuestionBox } from './frame/Dialogs';
import { NoteStrip } from './frame/NoteStrip';
import { TopBar } from './frame/TopBar';
import { WithAllGames } from './frame/WithAllGames';
import { MissingGameScreen, PlanMenu } from './menus/PlanMenu';
import { OptionsPage } from './options/OptionsPage';
import { RunScreen } from './play/RunScreen';
import { RulesPage } from './rules/RulesPage';
import { Speaker, SpeakerContext } from './sound/speaker';
import { ShellContext, useShell } from './state/hooks';
import type { Page, Screen } from './state/screens';
import type { Shell } from './state/shell';
import { ConnectScreen } from './work/ConnectScreen';
import { JobStrip, WorkPage } from './work/Jobs';
import { NoticeStrip } from './work/Notices';

export function App({ shell }: { readonly shell: Shell }): JSX.Element {
  const { preferences } = shell.host;
  const speaker = useMemo(() => new Speaker(preferences), [preferences]);
  const shown = shell.navigation.screen.value;
  const [, retry] = useErrorBoundary((error) => {
    shell.crash(error);
    retry();
  });
  return (
    <ShellContext.Provider value={shell}>
      <PreferencesContext.Provider value={preferences}>
        <SpeakerContext.Provider value={speaker}>{shown && <Layers shown={shown} />}</SpeakerContext.Provider>
      </PreferencesContext.Provider>
    </ShellContext.Provider>
  );
}

function Layers({ shown }: { readonly shown: Screen }): JSX.Element {
  const { host, navigation } = useShell();
  const { visit, page, question } = navigation;
  const main = useFocusReturn(page.value !== undefined || question.value !== undefined);
  // What one screen announced would otherwise be found on the next.
  useLayoutEffect(() => {
    return () => {
      announcement.value = '';
    };
  }, [visit.value]);
  return (
    <>
      <header>
        {host.requests.watchdog.isUnresponsive.value && <UnresponsiveWarning />}
        <TopBar />
        <JobStrip />
        <NoticeStrip />
        <NoteStrip />
      </header>
      <main ref={main}>
        <div
          key={visit.value}
          class="layer"
          hidden={page.value !== undefined}
          inert={question.value !== undefined}
        >
          {contentOf(shown)}
        </div>
        {page.value && pageContentOf(page.value)}
        {question.value && <QuestionBox asked={question.value} />}
        <div class="hidden-text" role="status">
          {announcement}
        </div>
      </main>
    </>
  );
}

function contentOf(shown: Screen): JSX.Element {
  switch (shown.name) {
    case 'plan':
      return <PlanMenu view={shown.view} plan={shown.plan} />;
    case 'run':
      return <RunScreen run={shown.run} />;
    case 'connect':
      return <ConnectScreen instructions={shown.instructions} />;
    case 'lacking':
      return <MissingGameScreen words={shown.words} />;
    case 'crash':
      return <CrashScreen cause={shown.cause} runId={shown.runId} />;
    default:
      return <WithAllGames shown={shown} />;
  }
}

function pageContentOf(opened: Page): JSX.Element {
  switch (opened.name) {
    case 'work':
      return <WorkPage />;
    case 'rules':
      return <RulesPage view={opened.view} />;
    case 'options':
      return <OptionsPage view={opened.view} />;
    default:
      return <WithAllGames shown={opened} />;
  }
}

/** When a page or a question closes, the focus goes back to the button that opened it. */
function useFocusReturn(covered: boolean): { current: HTMLElement | null } {
  const main = useRef<HTMLElement | null>(null);
  const opener = useRef<Element | null>(null);
  // The opener is saved during render, because by the time an effect runs, the overlay has taken the focus.
  if (covered) opener.current ??= document.activeElement;
  useLayoutEffect(() => {
    const button = opener.current;
    if (covered || !button) return;
    opener.current = null;
    if (button instanceof HTMLButtonElement && main.current?.contains(button)) focusOn(button);
    else focusWithin(main.current);
  }, [covered]);
  return main;
}

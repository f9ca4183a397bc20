import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { announcement } from '../kit/announcer';
import { crash } from './crash';
import { focusOn, focusWithin } from '../kit/focus';
import { page, question, screen, visit, type Page, type Screen } from './navigation';
import { OptionsPage } from './pages/OptionsPage';
import { RulesPage } from './pages/RulesPage';
import { ScoresPage } from './pages/ScoresPage';
import { CrashScreen } from './screens/CrashScreen';
import { Home } from './screens/Home';
import { PlanMenu } from './screens/PlanMenu';
import { QuestionBox } from './screens/QuestionBox';
import { RunScreen } from './screens/RunScreen';
import { StartMenu } from './screens/StartMenu';
import { TopBar } from './screens/TopBar';

export function App(): JSX.Element {
  const [, retry] = useErrorBoundary((error) => {
    crash(error);
    retry();
  });
  const main = useFocusReturn(page.value !== undefined || question.value !== undefined);

  return (
    <>
      <TopBar />
      <main ref={main}>
        <div
          key={visit.value}
          class="layer"
          hidden={page.value !== undefined}
          inert={question.value !== undefined}
        >
          {contentOf(screen.value)}
        </div>
        {page.value && coverOf(page.value)}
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
    case 'home':
      return <Home />;
    case 'menu':
      return <StartMenu game={shown.game} mode={shown.mode} />;
    case 'plan':
      return <PlanMenu plan={shown.plan} />;
    case 'run':
      return <RunScreen run={shown.run} />;
    case 'crash':
      return <CrashScreen cause={shown.cause} runId={shown.runId} />;
  }
}

function coverOf(opened: Page): JSX.Element {
  switch (opened.name) {
    case 'rules':
      return <RulesPage game={opened.game} />;
    case 'options':
      return <OptionsPage game={opened.game} />;
    case 'scores':
      return <ScoresPage game={opened.game} table={opened.table} entry={opened.entry} />;
  }
}

/** When a page or a question closes, the focus goes back to the button that opened it. */
function useFocusReturn(covered: boolean): { current: HTMLElement | null } {
  const main = useRef<HTMLElement | null>(null);
  const opener = useRef<Element | null>(null);
  // Noted while rendering: by the time of any effect the cover has taken the focus.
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

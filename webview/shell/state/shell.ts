import { effect } from '@preact/signals';
import * as v from 'valibot';
import { describeIssue } from '../../../src/contract/format';
import { messageOf } from '../../../src/primitives/text';
import { verbatim } from '../../../src/primitives/words';
import { Destination } from '../../../src/protocol/destination';
import type { ToHost } from '../../../src/protocol/to-host';
import { ToPage } from '../../../src/protocol/to-page';
import type { PageStorage } from '../../bridge/watchdog';
import type { Timing } from '../../kit/timing';
import { HostLink } from '../link/host-link';
import { Requests } from '../link/requests';
import { goTo } from './destinations';
import { Input } from './input';
import { Interruptions } from './interruptions';
import { Launcher } from './launcher';
import { Navigation } from './navigation';
import type { Views } from './views';

/** What the shell needs of the browser, beyond drawing. */
export interface Browser {
  post(this: void, message: ToHost): void;
  /** Where the page was before it was last destroyed. */
  readonly remembered: unknown;
  remember(destination: Destination): void;
  readonly timing: Timing;
  readonly pageStorage: PageStorage;
  hasFocus(): boolean;
  takeFocus(): void;
  /** The editor has put the view away, but keeps its page. */
  isHidden(this: void): boolean;
  /** Wider than it is high, as the bottom panel is. */
  isWide(): boolean;
  /** Moves the focus from a field to the screen's buttons. */
  leaveField(this: void): void;
}

/** The arcade's page without its rendering: its state, its navigation, and its handling of the host's messages. */
export class Shell {
  readonly host: HostLink;
  readonly navigation: Navigation;
  readonly launcher: Launcher;
  readonly input: Input;
  readonly interruptions: Interruptions;
  /** Whether the page has the focus, as last reported to the host. */
  isFocused = false;

  constructor(
    views: Views,
    private readonly browser: Browser,
  ) {
    const { post, timing, pageStorage, leaveField, isHidden } = browser;

    this.host = new HostLink(post, new Requests(post, pageStorage, timing), timing);
    this.navigation = new Navigation(views);
    this.launcher = new Launcher(this.navigation, this.host, timing);
    this.interruptions = new Interruptions(this.host, this.navigation.liveRun, timing);
    this.input = new Input(this.navigation, this.launcher, this.host, timing, leaveField, isHidden);
    this.host.requests.watchdog.isUnresponsive.subscribe((isSilent) => {
      if (isSilent) this.navigation.liveRun.value?.pause();
    });
    effect(() => {
      if (this.navigation.screen.value) browser.remember(this.navigation.location.value);
    });

    this.setFocused(browser.hasFocus());
  }

  setFocused(focused: boolean): void {
    this.isFocused = focused;
    if (!focused) this.launcher.pause();
    this.input.forget();
    this.host.post({ type: 'focus', focused });
  }

  go(destination: Destination): void {
    goTo(this, destination).catch((error: unknown) => this.crash(error));
  }

  /** Stops whatever is running, logs the error, and shows a way out. */
  crash(error: unknown): void {
    const run = this.navigation.liveRun.value;
    run?.close();
    this.host.post({ type: 'failure', details: (error instanceof Error && error.stack) || messageOf(error) });
    this.navigation.show({ name: 'crash', cause: messageOf(error), runId: run?.header.id });
  }

  receive(data: unknown): void {
    const parsed = v.safeParse(ToPage, data, { abortEarly: true });
    if (parsed.success) this.handleMessage(parsed.output);
    else
      this.host.post({
        type: 'failure',
        details: verbatim(`A message was ignored: ${describeIssue(parsed.issues[0])}`),
      });
  }

  private handleMessage(message: ToPage): void {
    const { host, navigation, launcher } = this;
    const run = navigation.liveRun.value;
    switch (message.type) {
      case 'welcome':
        host.applyUpdate(message.shared);
        void host.requests
          .resend()
          .then(() =>
            this.go(
              message.destination ??
                v.parse(v.fallback(Destination, { place: 'home' }), this.browser.remembered),
            ),
          );
        return;
      case 'update':
        host.applyUpdate(message.shared);
        // The run that is paused here has been played on, ended or replaced somewhere else.
        if (run?.isSuspended && !host.runs.value.some((saved) => run.isAt(saved))) launcher.leaveRun();
        return;
      case 'heard':
        return host.requests.watchdog.markAnswered(false);
      case 'done':
        return host.requests.resolveRequest(message.serial, message.answer);
      case 'go':
        this.input.forget();
        return this.go(message.destination);
      case 'settle':
        launcher.pause();
        if (this.browser.hasFocus()) this.input.handleLeaving(message.isForWork);
        return host.post({
          type: 'settled',
          destination: navigation.location.value,
          isWide: this.browser.isWide(),
        });
      case 'focus':
        this.browser.takeFocus();
        // Just after another window has closed, the focus comes with no event.
        if (!this.isFocused && this.browser.hasFocus()) this.setFocused(true);
        return;
      case 'pause':
        return launcher.pause();
      case 'standDown':
        if (run?.phase.value !== 'over') launcher.leaveRun();
        return;
    }
  }
}

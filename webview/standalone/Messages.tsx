import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Reporter } from '../../src/arcade/platform/platform';
import { t } from '../../src/primitives/words';
import { Icon } from '../kit/Icon';
import { storageIsFull } from './storage';

/** What an editor would show as notifications. They stand above the arcade, never over a board, until they are dismissed. */
export class Messages implements Reporter {
  private readonly shown = signal<readonly { readonly text: string; readonly isWarning: boolean }[]>([]);
  private hasToldOfFullStorage = false;

  constructor() {
    const holder = document.createElement('aside');
    holder.ariaLabel = t('Messages');
    document.body.prepend(holder);
    render(<this.List />, holder);
  }

  inform(text: string): void {
    this.show(text, false);
  }

  warn(text: string): void {
    if (text.includes(storageIsFull())) this.tellOfFullStorage();
    else this.show(text, true);
  }

  log(details: string): void {
    console.error(details);
  }

  /** Every store reports its own failed write, but the player has one problem and one thing to do. */
  private tellOfFullStorage(): void {
    if (this.hasToldOfFullStorage) return;
    this.hasToldOfFullStorage = true;
    this.show(
      t('Browser storage is full. Free up some space, or download a backup from Options before you leave.'),
      true,
    );
  }

  private show(text: string, isWarning: boolean): void {
    this.shown.value = [...this.without(text).slice(-1), { text, isWarning }];
  }

  private without(text: string): typeof this.shown.value {
    return this.shown.peek().filter((message) => message.text !== text);
  }

  private readonly List = (): JSX.Element[] =>
    this.shown.value.map(({ text, isWarning }) => (
      <div
        key={text}
        class={isWarning ? 'warning-strip page-message' : 'page-message'}
        role={isWarning ? 'alert' : 'status'}
      >
        <Icon name={isWarning ? 'warning' : 'check'} />
        <p>{text}</p>
        <button onClick={() => (this.shown.value = this.without(text))}>{t('Dismiss')}</button>
      </div>
    ));
}

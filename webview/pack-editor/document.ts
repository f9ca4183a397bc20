import { computed, signal } from '@preact/signals';
import type { PartKind } from '../../src/packs/part-kind';
import { readPack } from '../../src/packs/read';
import { applyEdits, type TextEdit } from '../../src/packs/xml/edits';
import type { Span } from '../../src/packs/xml/problems';
import type { FromPackEditor, ToPackEditor } from '../../src/protocol/pack-editor';

/** The page's copy of a pack's text. Its own edits show at once, before the host has made them. */
export class PackDocument {
  /** Absent until the host has answered. */
  readonly text = signal<string | undefined>(undefined);
  readonly reading = computed(() => readPack(this.text.value ?? '', this.kinds));
  private round = 0;
  private editsUnderWay = 0;

  constructor(
    readonly kinds: readonly PartKind[],
    readonly post: (message: FromPackEditor) => void,
  ) {}

  /** The editor would save without the edits that are still on their way. */
  get isAhead(): boolean {
    return this.editsUnderWay > 0;
  }

  readonly edit = (edits: readonly TextEdit[]): void => {
    const before = this.text.value ?? '';
    this.text.value = applyEdits(before, edits);
    if (this.text.value === before) return;
    this.editsUnderWay++;
    this.post({
      type: 'edit',
      round: this.round,
      edits: edits.map(({ start, end, text }) => ({ start, end, text })),
    });
  };

  readonly reveal = ({ start, end }: Span): void => this.post({ type: 'reveal', start, end });

  /** Returns where the text was changed, if anything but this page changed it. */
  receive(message: ToPackEditor): number | undefined {
    if (message.type === 'done') {
      this.editsUnderWay = Math.max(0, this.editsUnderWay - 1);
      return undefined;
    }
    const before = this.text.value;
    [this.round, this.text.value] = [message.round, message.text];
    return before === undefined ? undefined : firstDifference(before, message.text);
  }
}

function firstDifference(one: string, other: string): number {
  let offset = 0;
  while (offset < one.length && one[offset] === other[offset]) offset++;
  return offset;
}

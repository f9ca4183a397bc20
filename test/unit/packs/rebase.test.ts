import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/packs/xml/edits';
import { rebased } from '../../../src/packs/xml/rebase';

const TEXT = '<level speed="2">\n<board>\n....\n....\n....\n</board>\n</level>';
const SECOND_ROW = TEXT.indexOf('....') + 5;
const PAINT = [{ start: SECOND_ROW, end: SECOND_ROW + 4, text: '#...' }];

function paintedOn(now) {
  const edits = rebased(PAINT, TEXT, now);
  return edits && applyEdits(now, edits);
}

describe('an edit that meets newer text', () => {
  it('is made in the same place, between changes before and after it', () => {
    const changed = (text) => `<!-- a -->\n${text.replace('"2"', '"12" bonus="true"')}\n<!-- b -->`;
    assert.equal(paintedOn(changed(TEXT)), changed(applyEdits(TEXT, PAINT)));
  });

  it('follows a change of line endings', () => {
    assert.equal(paintedOn(TEXT.replaceAll('\n', '\r\n')), applyEdits(TEXT, PAINT).replaceAll('\n', '\r\n'));
  });

  it('wins over a change to the very same word', () => {
    assert.equal(paintedOn(applyEdits(TEXT, [{ ...PAINT[0], text: '##' }])), applyEdits(TEXT, PAINT));
  });

  it('is not made where its place has gone', () => {
    assert.equal(paintedOn('<level/>'), undefined);
  });
});

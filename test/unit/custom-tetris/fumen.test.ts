import assert from 'node:assert/strict';
import { readPack } from '../../support/packs';

const CODE = 'v115@HhD8FeC8CeH8AeE8JeAgH';

function read(board) {
  const { pack, problems } = readPack(
    `<arcade><tetris name="P"><level><board>${board}</board></level></tetris></arcade>`,
  );
  return { rows: pack.games[0]?.levels[0].board, problems: problems.map(({ message }) => message) };
}

describe('a fumen code', () => {
  it('reads the same as wikis, solvers and chats write it', () => {
    assert.equal(read(CODE).rows.length, 3);
    for (const pasted of [
      CODE.replace('v', 'D'),
      `https://example.org/?${CODE}#english.js`,
      `https://example.org/#?d=${CODE.replace('@', '%40')}&amp;x=100%`,
      `${CODE}).`,
      `\`${CODE}\``,
      `Try ${CODE} and see`,
      `${CODE.slice(0, 12)}\n  ${CODE.slice(12, 20)}\u200b${CODE.slice(20)}`,
    ])
      assert.deepEqual(read(pasted), read(CODE), pasted);
  });

  it('has its full rows cleared', () => {
    assert.deepEqual(read('v115@HhD8FeN8AeE8JeAgH'), { rows: ['####......', '####.#####'], problems: [] });
  });

  it('says what it holds when that is only pieces', () => {
    assert.match(String(read('v115@vhByOJTtB').problems), /no board.*"[IOTSZJL],[IOTSZJL]"/);
  });
});

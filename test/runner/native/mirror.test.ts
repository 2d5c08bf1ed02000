import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mirror } from '../../../runner/native/bridge/mirror.ts';

const FENCE = '\x1b[5n';
const OK = '\x1b[0n';

function conversation() {
  const sent: Uint8Array[] = [];
  const replies: string[] = [];
  const mirror = new Mirror(
    (bytes) => sent.push(bytes),
    (data) => replies.push(Buffer.from(data).toString()),
  );
  return {
    mirror,
    replies,
    sent: () => Buffer.concat(sent).toString(),
    write: (text: string) => mirror.write(Buffer.from(text)),
    receive: (text: string) => mirror.receive(Buffer.from(text)),
  };
}

describe('output', () => {
  test('is exact however it is chunked, and our questions go only between whole sequences and characters', () => {
    const token = fc.constantFrom(
      'a',
      '\n',
      'ü',
      '漢',
      '😀',
      '\x1b[1;31m',
      '\x1b]0;tïtle\x07',
      '\x1bPq#0\x1b\\',
      '\x1b(B',
    );
    fc.assert(
      fc.property(fc.array(token, { maxLength: 30 }), fc.integer({ min: 1, max: 9 }), (tokens, step) => {
        const { mirror, sent } = conversation();
        const bytes = Buffer.from(tokens.join(''));
        for (let at = 0; at < bytes.length; at += step) {
          mirror.write(bytes.subarray(at, at + step));
          void mirror.sync();
        }
        const boundaries = ['', ...tokens.map((_, index) => tokens.slice(0, index + 1).join(''))];
        let shown = '';
        for (const piece of sent().split(`\x1b[6n${FENCE}`)) {
          shown += piece;
          expect(boundaries).toContain(shown);
        }
        expect(shown).toBe(tokens.join(''));
      }),
    );
  });

  test('that is not UTF-8 passes unchanged', () => {
    const sent: Uint8Array[] = [];
    const bytes = Buffer.from([0xff, 0x80, 0xe2, 0x41, 0xc3, 0xc3, 0x00]);
    const mirror = new Mirror(
      (piece) => sent.push(piece),
      () => {},
    );
    for (const byte of bytes) mirror.write(Uint8Array.of(byte));
    expect(Buffer.concat(sent)).toEqual(bytes);
  });

  test('in a very long sequence is passed on, and nobody asks inside it', async () => {
    const { mirror, write, sent } = conversation();
    const image = `\x1bPq${'~'.repeat(100_000)}`;
    write(image);
    expect(await mirror.sync()).toBeUndefined();
    write('~\x1b\\');
    void mirror.sync();
    expect(sent()).toBe(`${image}~\x1b\\\x1b[6n${FENCE}`);
  });
});

describe('replies', () => {
  test.each([
    '\x1b[c',
    '\x1b[>c',
    '\x1b[6n',
    '\x1b[>q',
    '\x1b[?u',
    '\x1b[?2026$p',
    '\x1b[14t',
    '\x1b]11;?\x07',
    '\x1b]4;1;?\x1b\\',
    '\x1bP+q544e\x1b\\',
    '\x1b_Ga=q,i=1;AAAA\x1b\\',
  ])('are awaited after %j, until the terminal has passed it', (query) => {
    const { mirror, write, receive, sent } = conversation();
    write(`a${query}b`);
    expect(sent()).toBe(`a${query}${FENCE}b`);
    expect(mirror.awaitsReply).toBe(true);
    receive(OK);
    expect(mirror.awaitsReply).toBe(false);
  });

  test('are not awaited after drawing', () => {
    const { mirror, write } = conversation();
    write('\x1b[?1049h\x1b[2J\x1b[1;1H\x1b[31mc?\x1b[>4;2m\x1b[2 q\x1b[u\x1b]0;title\x07');
    expect(mirror.awaitsReply).toBe(false);
  });

  test('to our own questions are stripped when the target asks the same', async () => {
    const { mirror, write, receive, replies } = conversation();
    write(`${FENCE}\x1b[6n${FENCE}`);
    const synced = mirror.sync();
    write('\x1b[6n');
    for (const byte of `${OK}\x1b[1;2R${OK}${OK}\x1b[3;4R${OK}\x1b[5;6R${OK}`) receive(byte);
    expect(await synced).toEqual({ row: 3, column: 4 });
    expect(replies).toEqual([OK, '\x1b[1;2R', OK, '\x1b[5;6R']);
    expect(mirror.awaitsReply).toBe(false);
  });

  test('pass alone, among keys, pastes, focus and pointer reports', () => {
    const { write, receive, replies } = conversation();
    const strays = ['q\r\x03', '\x1b', '\x1b]', '\x1bP', '\x1b[A', '\x1b[1;2R', '\x1b[I', '\x1b[<0;3;4M', '\x1b[M #$'];
    for (const stray of [...strays, '\x1b[200~\x1b[?1c\x1b[201~', '\x1b[97;5u']) {
      write('\x1b[c');
      receive(`${stray}\x1b[?62c${OK}`);
      expect(replies.splice(0), JSON.stringify(stray)).toEqual(['\x1b[?62c']);
    }
  });
});

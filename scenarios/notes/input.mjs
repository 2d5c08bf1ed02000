// Turns what the terminal sends into events: { key }, { paste }, { click } or { wheel }.

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
// With no timer, an Escape at the end of a read is the key: a terminal writes each sequence in one piece.
const TOKEN = /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[A-Z]|.)/su;
const UNFINISHED = /^\x1b\[[0-?]*$/;
const MOUSE = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
const WHEEL = { 64: -1, 65: 1 };

const CONTROL_KEYS = { '\x1b': 'Escape', '\r': 'Enter', '\x7f': 'Backspace', '\b': 'Backspace', '\x03': 'Ctrl+c' };
const SEQUENCE_KEYS = {
  A: 'Up',
  B: 'Down',
  C: 'Right',
  D: 'Left',
  H: 'Home',
  F: 'End',
  '1~': 'Home',
  '3~': 'Delete',
  '4~': 'End',
  '5~': 'PageUp',
  '6~': 'PageDown',
};

export function createDecoder() {
  let pending = '';
  return function* decode(chunk) {
    pending += chunk;
    while (pending !== '' && !UNFINISHED.test(pending)) {
      if (pending.startsWith(PASTE_START)) {
        const end = pending.indexOf(PASTE_END);
        if (end === -1) return;
        yield { paste: pending.slice(PASTE_START.length, end).replace(/\r\n?/g, '\n') };
        pending = pending.slice(end + PASTE_END.length);
      } else {
        const [token] = pending.match(TOKEN);
        pending = pending.slice(token.length);
        const event = toEvent(token);
        if (event) yield event;
      }
    }
  };
}

function toEvent(token) {
  if (!/^\p{Cc}/u.test(token)) return { key: token, printable: true };
  const mouse = token.match(MOUSE);
  if (mouse?.[1] === '0') return { click: { x: mouse[2] - 1, y: mouse[3] - 1 } };
  if (mouse) return WHEEL[mouse[1]] && { wheel: WHEEL[mouse[1]] };
  const key = CONTROL_KEYS[token] ?? SEQUENCE_KEYS[token.slice(2)];
  return key && { key };
}

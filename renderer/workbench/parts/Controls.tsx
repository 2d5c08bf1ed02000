const NAMES = `NUL SOH STX ETX EOT ENQ ACK BEL BS TAB LF VT FF CR SO SI
  DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP DEL`.split(/\s+/);
const FIRST_PICTURE = 0x2400;

/** Text in which each control picture is drawn as its name: few fonts have them, and none makes them legible. */
export function Controls({ children }: { children: string }) {
  return children.split(/([␀-␡⇥])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="control" data-name={NAMES[part.charCodeAt(0) - FIRST_PICTURE] ?? 'TAB'}>
        {part}
      </span>
    ),
  );
}

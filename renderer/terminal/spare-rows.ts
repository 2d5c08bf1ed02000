import type { Terminal } from '@xterm/xterm';

function replaceIfDifferent(this: Element, ...nodes: Node[]): void {
  const old = this.childNodes;
  const same = old.length === nodes.length && nodes.every((node, index) => node.isEqualNode(old.item(index)));
  if (!same) Element.prototype.replaceChildren.apply(this, nodes);
}

/**
 * xterm.js rebuilds every row between the first and the last that changed, which for a letter and a status bar is
 * the whole screen. This spares the browser laying out and painting the others. Call it after each resize.
 */
export function spareUnchangedRows(terminal: Terminal): void {
  for (const row of terminal.element?.querySelectorAll('.xterm-rows > div') ?? [])
    row.replaceChildren = replaceIfDifferent;
}

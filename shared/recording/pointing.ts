import { findText } from '../screen/match.ts';
import { type Roles, styleRoles } from '../screen/roles.ts';
import type { Position, Snapshot, Style } from '../screen/snapshot.ts';
import type { StyleQuery } from '../screen/style.ts';
import { quote } from '../text.ts';

/** Some text on the screen. `at` says which, where there is more than one. */
export interface Pointed {
  text: string;
  at?: Position;
}

const QUERIED = ['fg', 'bg', 'bold', 'dim', 'italic', 'underline', 'inverse', 'strikethrough'] as const;

function stylesOf(screen: Snapshot, { text, at }: Pointed): Style[] {
  const matches = findText({ screen, roles: {} }, { text });
  const found = matches.find(({ row, column }) => row === at?.row && column >= at.column) ?? matches[0];
  if (!found) throw new Error(`${quote(text)} is not on the screen`);
  return found.cells.filter((cell) => cell.text !== ' ').map(({ style }) => style);
}

/** What the cells of a text have in common. Throws if that is nothing. */
export function commonStyle(screen: Snapshot, pointed: Pointed): StyleQuery {
  const [first = {}, ...rest] = stylesOf(screen, pointed);
  const shared = QUERIED.filter(
    (name) => first[name] !== undefined && rest.every((style) => style[name] === first[name]),
  );
  if (shared.length === 0) throw new Error(`${quote(pointed.text)} has no one style: select a part that has`);
  return Object.fromEntries(shared.map((name) => [name, first[name]]));
}

/** How to ask for a text's look: by its role, which outlives a change of theme, or else by its style. */
export function lookOf(screen: Snapshot, pointed: Pointed, roles: Roles): StyleQuery | { role: string } {
  const [first = [], ...rest] = stylesOf(screen, pointed).map((style) => styleRoles(style, roles));
  const role = first.findLast((name) => rest.every((others) => others.includes(name)));
  return role ? { role } : commonStyle(screen, pointed);
}

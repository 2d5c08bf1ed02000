import { shortcutLabels } from './shortcut.ts';

export function Kbd({ shortcut }: { shortcut: string }) {
  return (
    <span className="kbd">
      {shortcutLabels(shortcut).map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

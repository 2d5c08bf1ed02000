// The window shows text from programs and from downloaded artifacts, so it is given nothing that it does not need.
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol, type WebContents } from 'electron';
import { isInside } from '../runner/paths.ts';

/** A scheme of our own, because a `file:` page may read every other file. */
const SCHEME = 'ttyproof';
export const APP_URL = `${SCHEME}://app/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // xterm.js and CodeMirror write their own style elements.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  'img-src blob: data:',
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Chromium's code for it. */
const FILE_NOT_FOUND = -6;

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(folder: string): void {
  // Its successor, `protocol.handle`, loads Node's whole fetch library, which adds a tenth to the start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const file = join(folder, new URL(url).pathname);
    const mimeType = CONTENT_TYPES[extname(file)];
    const headers = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
    const found = mimeType && isInside(folder, file) && existsSync(file);
    respond(found ? { data: readFileSync(file), mimeType, charset: 'utf-8', headers } : { error: FILE_NOT_FOUND });
  });
}

export function lockDown(contents: WebContents): void {
  // The app's Copy buttons need this one. The frames that show artifacts do not get it.
  const allows = (permission: string, { isMainFrame }: { isMainFrame: boolean }): boolean =>
    permission === 'clipboard-sanitized-write' && isMainFrame;
  const { session } = contents;
  session.setPermissionRequestHandler((_from, permission, answer, details) => answer(allows(permission, details)));
  session.setPermissionCheckHandler((_from, permission, _origin, details) => allows(permission, details));
  session.on('will-download', (event) => event.preventDefault());
  // It would fetch dictionaries from the network.
  session.setSpellCheckerLanguages([]);
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => event.preventDefault());
}

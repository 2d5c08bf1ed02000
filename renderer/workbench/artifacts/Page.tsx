import { useMemo } from 'react';

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;
const ACTIVE_ELEMENTS = 'script, meta, base, link, iframe, frame, object, embed, template, noscript, set, animate';

/** The sandbox stops scripts and the policy stops loads, but neither keeps a link from taking the frame elsewhere. */
function defuse(html: string): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const element of page.querySelectorAll(ACTIVE_ELEMENTS)) element.remove();
  for (const link of page.querySelectorAll('a, area')) link.replaceWith(...link.childNodes);
  return `<!doctype html>${POLICY}<meta name="color-scheme" content="dark">${page.documentElement.outerHTML}`;
}

export function Page({ html, label }: { html: string; label: string }) {
  const safe = useMemo(() => defuse(html), [html]);
  return <iframe className="artifact-page" title={label} sandbox="" srcDoc={safe} />;
}

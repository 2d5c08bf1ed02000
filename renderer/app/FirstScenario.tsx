const SAMPLE = `target:
  command:
    argv: [vim, notes.txt]
steps:
  - waitForText: notes.txt
  - sendText: iHello
  - sendKeys: Escape
  - capture: typed
  - sendText: ZZ
  - assertProcessExited: 0
  - assertFile: { path: notes.txt, contains: Hello }`;

export function FirstScenario() {
  return (
    <div className="first-scenario">
      <p className="muted">A scenario starts a program in a terminal, types, and checks the screen.</p>
      <figure className="source-card">
        <figcaption className="mono">hello.scenario.yaml</figcaption>
        <pre>{SAMPLE}</pre>
      </figure>
      <p className="muted">
        <code>ttyproof init</code> writes a first one that passes, and <code>ttyproof init -- your-program</code> one
        for your own program.
      </p>
    </div>
  );
}

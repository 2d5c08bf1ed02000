# An exit code other than 0, or death by a signal, fails the run unless a step asserts it.
description: Asks before losing changes, and gives the terminal back on SIGTERM
tags: [process]
# Windows has no signals, so there the scenario is listed as skipped.
platforms: [linux, darwin]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", draft.md]
steps:
  - waitForText: NORMAL
  - sendText: iHalf a thought
  # In raw mode, Ctrl+c is a key like any other.
  - sendKeys: Ctrl+c
  - waitForText: Quit without saving?
  - sendKeys: n
  - waitForNotText: Quit without saving?
  - assertProcessRunning
  - signal: SIGTERM
  - assertProcessExited: { signal: SIGTERM }
  # The editor has left the alternate screen, shown the cursor, and written nothing.
  - assertNotText: Half a thought
  - assertCursor: { visible: true }
  - assertFile: { path: draft.md, exists: false }

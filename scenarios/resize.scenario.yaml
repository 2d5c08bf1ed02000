# The program gets a real SIGWINCH. Each capture also checks that no row is wider than the window.
description: Drops the inbox in a narrow window, and brings it back in a wide one
tags: [layout]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", today.md]
viewport: { cols: 100, rows: 28 }
files:
  today.md: { from: fixtures/today.md }
prelude: ["Ada: Lunch at noon?"]
golden: true
steps:
  - waitForText: Lunch at noon?
  - capture: wide
  - resize: { cols: 44, rows: 14 }
  # The status bar keeps to the last row but one.
  - waitForText: { text: "Ln 1, Col 1", row: 13 }
  - assertNotText: Inbox
  - capture: narrow
  - resize: { cols: 80, rows: 24 }
  - waitForText: { text: "Ln 1, Col 1", row: 23 }
  - assertText: Lunch at noon?

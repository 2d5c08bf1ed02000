# Text assertions can ask for a style, directly or by a role from ttyproof.yaml.
description: Marks the status bar, the current line and a selection
tags: [styles]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", today.md]
files:
  today.md: { from: fixtures/today.md }
golden: true
steps:
  - waitForText: NORMAL
  - assertText: { text: 2/6 done, role: status }
  - assertText: { text: "## Work", fg: "#f5c26b", bold: true }
  - sendText: jjw
  - assertText: { text: a test for each, role: current-line }
  - assertNotText: { text: Today, role: current-line }
  # Select to the end of the second word.
  - sendText: vee
  - assertText: { text: Small steps, role: selection }
  # Its transcript.txt marks the selection with ░, and the cursor with ☻.
  - capture: selected
  - sendKeys: y
  - waitForText: Copied
  - assertNotText: { text: Small steps, role: selection }

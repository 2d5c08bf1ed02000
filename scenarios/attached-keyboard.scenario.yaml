# The default profile allows every key. An arrow or PageDown is several bytes, but one key event.
description: Moves and edits with the arrows, Home, End, the page keys and Escape
tags: [keyboard]
profile: attached-keyboard
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", today.md]
files:
  today.md: { from: fixtures/today.md }
golden: true
steps:
  - waitForText: NORMAL
  - sendKeys: PageDown
  - assertText: Ln 15, Col 1
  - sendKeys: PageUp
  - sendKeys: { keys: Down, repeat: 9 }
  - sendKeys: End
  # Rows and columns are those of the screen, and count from 1.
  - assertCursor: { row: 12, column: 39, visible: true }
  - sendKeys: i
  - sendKeys: { keys: Backspace, repeat: 5 }
  - sendText: parser
  - sendKeys: Enter
  - sendText: "- [ ] Ship 1.0!"
  # The runner keeps Escape and the next key apart, so that they are not read as an Alt chord.
  - sendKeys: [Escape, Up, Home, Right]
  - assertText: Pair with Ada on the parser
  - assertCursor: { row: 12, column: 8 }

# Start here: launch a program, type into it, and check the screen and the disk.
description: Writes a new note, saves it and quits
tags: [smoke]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", hello.md]
# Compares each capture and the final screen with first-note.golden/.
golden: true
steps:
  # A wait ends as soon as the text is there. There are no sleeps.
  - waitForText: NORMAL
  - sendKeys: i
  - sendText: "# Hello, terminal"
  - sendKeys: Escape
  # An assertion lets the screen settle, then judges it once.
  - assertText: hello.md · modified
  - sendKeys: [Space, w]
  - waitForText: Saved hello.md
  - capture: saved
  # The program runs in a fresh temp folder, and paths are relative to it.
  - assertFile: { path: hello.md, equals: "# Hello, terminal\n" }
  - sendKeys: [Space, q]
  - assertProcessExited: 0

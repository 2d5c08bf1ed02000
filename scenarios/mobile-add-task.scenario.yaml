# A workflow for a phone. The profile allows only letters, Shift+letters and Space: no Escape, Enter or arrows.
description: Adds a task and saves it with the default iOS keyboard
tags: [mobile, smoke]
profile: ios-default-qwertz-space-path
# Exactly what the workflow takes today. One more keystroke fails the run.
max_key_events: 16
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", today.md]
files:
  today.md: { from: fixtures/today.md }
golden: true
steps:
  - waitForText: NORMAL
  # Go to the last line, and open a new one below it.
  - sendKeys: [Shift+g, o]
  - sendText: Buy Müsli
  - assertText: { text: INSERT, row: 23 }
  # "jk" stands in for Escape, and "t" makes the line a task.
  - sendKeys: [j, k, t]
  - sendKeys: [Space, w]
  - waitForText: Saved today.md
  - capture: saved
  - assertFile: { path: today.md, contains: "- [ ] Buy Müsli\n" }

# Clicks aim at text, so they survive a change of layout. They use the encoding that the program asked for.
description: Clicks a tab and a line, and scrolls with the wheel
tags: [mouse]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", ideas.md, today.md]
viewport: { cols: 64, rows: 14 }
files:
  ideas.md: { from: fixtures/ideas.md }
  today.md: { from: fixtures/today.md }
golden: true
steps:
  - waitForText: Sourdough
  - click: today.md
  - waitForText: "# Today"
  - assertNotText: Book the train
  - scroll: { direction: down, lines: 2 }
  - waitForText: Water the ferns
  - click: Pair with Ada
  - assertText: { text: Pair with Ada, role: current-line }
  - sendKeys: t
  - assertText: "[x] Pair with Ada"

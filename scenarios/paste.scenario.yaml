# The editor turns bracketed paste on, so the text arrives as one piece, and none of it runs as a command.
description: Pastes several lines, and undoes them in one step
tags: [keyboard]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", recipe.md]
golden: true
steps:
  - waitForText: NORMAL
  - paste: |-
      # Flatbread

      - 250 g flour
      - 150 ml water
      > Rest the dough, then fry it quickly.
  - waitForText: fry it quickly
  - assertText: Ln 5, Col 39
  - capture: pasted
  - sendKeys: u
  - waitForNotText: Flatbread

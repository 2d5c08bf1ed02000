# The time differs on every run. A mask keeps it out of the golden and the hashes.
description: Stamps a line with the time, which a mask hides from the golden
tags: [masks]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", log.md]
files:
  log.md: |
    - Deployed the fix
mask:
  - regex: '\d\d:\d\d:\d\d'
golden: true
steps:
  - waitForText: Deployed the fix
  - sendKeys: [Space, t]
  # Text assertions still see what is under a mask.
  - assertText: { regex: 'fix @\d\d:\d\d:\d\d' }
  - capture: stamped

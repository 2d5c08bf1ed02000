# A prelude stands in for a provider that a test cannot depend on, such as a sync service.
description: Shows the inbox that the prelude feeds, and hides it again
tags: [prelude]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", today.md, ideas.md]
files:
  today.md: { from: fixtures/today.md }
  ideas.md: { from: fixtures/ideas.md }
# These lines are never typed. They go into the file that TTYPROOF_PRELUDE names, which the program reads.
prelude:
  - "Ada: The cache fix is ready for review."
  - "Calendar: Release call at half past two"
  - "Sync: 2 notes are up to date"
golden: true
steps:
  - waitForText: Inbox (3)
  # A region narrows the search, here to the panel on the right.
  - assertText: { text: The cache fix, region: { rows: [2, 22], columns: [53, 80] } }
  - sendKeys: { keys: j, repeat: 7 }
  - capture: inbox
  - sendKeys: [Space, i]
  - assertNotText: Inbox (3)

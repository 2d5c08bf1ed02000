# A workflow over several files. saved-files.tsv lists each of them, with its size and hash.
description: Edits two notes and saves both at once
tags: [mobile, files]
profile: ios-default-qwertz-space-path
max_key_events: 21
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", todo.md, ideas.md, archive.md]
files:
  # A file is given in place, or copied from beside the scenario.
  todo.md: |
    - [ ] Call the plumber
    - [ ] Return the books
  ideas.md: { from: fixtures/ideas.md }
  archive.md: "# Archive\n"
golden: true
steps:
  - waitForText: Call the plumber
  - sendKeys: t
  - sendKeys: [Space, n]
  - assertTitle: ideas.md - notes
  - sendKeys: [Shift+g, Shift+a]
  - sendText: " with lemons"
  - sendKeys: [j, k, Space]
  - capture: menu
  - sendKeys: Shift+w
  - waitForText: Saved todo.md, ideas.md
  - assertFile:
      path: todo.md
      equals: |
        - [x] Call the plumber
        - [ ] Return the books
  - assertFile: { path: ideas.md, regex: "juggle .* with lemons" }
  - assertFile: { path: archive.md, equals: "# Archive\n" }

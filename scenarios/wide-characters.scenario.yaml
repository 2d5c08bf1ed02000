# Chinese, Japanese, Korean and emoji take two cells each, and a combining accent takes none.
description: Keeps the border straight and the cursor right among wide characters
tags: [layout, unicode]
target:
  command:
    argv: [node, "${{ project }}/notes/notes.mjs", trip.md]
viewport: { cols: 50, rows: 14 }
files:
  trip.md: |
    # 東京 🗼
    - [ ] 寿司 🍣 and café ☕
    - [ ] 서울 next
    > 千里の道も一歩から、ローマは一日にして成らず、急がば回れ
# A list keeps more than the screens as goldens: here, the width of every row.
golden: [widths.tsv]
steps:
  - waitForText: 東京
  # Three steps to the right pass "#", a space and one wide character: four cells.
  - sendText: lll
  - assertCursor: { row: 3, column: 11 }
  - sendKeys: i
  - sendText: の
  - sendKeys: Escape
  - assertText: 東の京 🗼
  # The long line is cut at the border, in the middle of a wide character.
  - assertText: { text: にして成 │, row: 6 }

target:
  command:
    argv: [nvim, --clean, -n, poem.txt]
files:
  poem.txt: "roses are red\nviolets are blue\n"
steps:
  - waitForText: violets
  - sendText: ":s/red/crimson/"
  - sendKeys: [Enter]
  - waitForText: are crimson
  - sendText: ":w"
  - sendKeys: [Enter]
  - waitForText: written
  - capture: saved
  - sendText: ":q"
  - sendKeys: [Enter]
  - assertProcessExited: 0

target:
  command:
    argv: [python3, -q]
steps:
  - waitForText: ">>>"
  - sendText: print("sum", sum(range(100)))
  - sendKeys: [Enter]
  - waitForText: sum 4950
  - sendText: sorted("tty")[::-1]
  - sendKeys: [Enter]
  - waitForText: "['y', 't', 't']"
  - capture: done
  - sendText: exit(2)
  - sendKeys: [Enter]
  - assertProcessExited: 2

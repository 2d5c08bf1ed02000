target:
  command:
    argv: [htop, -d, "100", -p, "1"]
checks: { newlines: cursor-motion }
steps:
  - waitForText: Quit
  - sendText: h
  - waitForText: CPU usage bar
  - capture: help
  - sendKeys: [Space]
  - waitForText: Quit
  - sendText: q
  - assertProcessExited: 0

target:
  command:
    argv: [node]
steps:
  - waitForText: ">"
  - sendText: console.log("area", 6 * 7)
  - sendKeys: [Enter]
  - waitForText: area 42
  - capture: done
  - sendText: .exit
  - sendKeys: [Enter]
  - assertProcessExited: 0

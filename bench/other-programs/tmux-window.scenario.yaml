target:
  command:
    argv: [tmux, -S, socket, -f, tmux.conf, new, -n, first]
files:
  tmux.conf: "set -g default-command cat\nset -g assume-paste-time 0\n"
checks: { newlines: cursor-motion }
steps:
  - waitForText: 0:first
  - sendText: typed here
  - waitForText: typed here
  - capture: typed
  - sendKeys: [Enter, Ctrl+d]
  - assertProcessExited: 0

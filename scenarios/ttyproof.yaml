# This file makes its folder a project root, which `${{ project }}` names.
# Every scenario starts from these defaults.
defaults:
  # A role names a style, so that a step can say "in the status bar", and a transcript can mark it.
  roles:
    status: { bg: 4 }
    current-line: { bg: "#303030" }
    selection: { inverse: true }
  # The editor draws in raw mode, so a bare LF or a row that is too wide is a bug.
  checks: { newlines: crlf, overflow: fullscreen }

const INK = '#1c1c1c';
const PAPER = '#e4e1dc';
const GREY = '#8f8f8f';
const AMBER = '#f5c26b';
const GREEN = '#9ad48f';
const SKY = '#82c4f0';
const VIOLET = '#c9a5f5';

export const THEME = {
  screen: { fg: PAPER, bg: INK },
  muted: { fg: GREY },
  key: { fg: AMBER, bold: true },
  border: { fg: '#505050' },
  boxTitle: { fg: SKY, bold: true },

  logo: { fg: AMBER, bold: true },
  activeTab: { bg: '#3d3d3d', bold: true },
  lineNumber: { fg: '#707070' },
  currentLine: { bg: '#303030' },
  selection: { inverse: true },
  status: { fg: '#ffffff', bg: 4 },

  heading: { fg: AMBER, bold: true },
  quote: { fg: GREY, italic: true },
  bullet: { fg: SKY },
  done: { fg: GREY, strike: true },
  tag: { fg: VIOLET },
  code: { fg: GREEN },

  success: { fg: GREEN },
  question: { fg: AMBER, bold: true },
  error: { fg: '#f58c8c', bold: true },
};

const badge = (bg) => ({ fg: INK, bg, bold: true });

export const MODE_BADGES = {
  normal: badge(SKY),
  insert: badge(GREEN),
  select: badge(VIOLET),
  menu: badge(AMBER),
  confirm: badge(AMBER),
};

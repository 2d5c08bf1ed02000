// package.json has one `main` for two readers: Electron, and tools too old to read `exports`, which want the library.
module.exports = require(process.type === 'browser' ? './dist/electron-main.cjs' : './dist/library.cjs');

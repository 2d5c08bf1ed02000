// Preloaded into a process, to note what it used.
const { readdirSync, readFileSync, writeFileSync } = require('node:fs');

process.on('exit', () => {
  const stat = readFileSync('/proc/self/stat', 'latin1').split(') ')[1].split(' ');
  // Its own time and that of the children that it waited for, in ticks of 10 ms.
  const cpuMs = stat.slice(11, 15).reduce((total, ticks) => total + ticks * 10, 0);
  const peakMb = /VmHWM:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'latin1'))[1] / 1024;
  writeFileSync(
    process.env.USAGE_FILE,
    JSON.stringify({ peakMb, cpuMs, descriptors: readdirSync('/proc/self/fd').length }),
  );
});

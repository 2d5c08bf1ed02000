// Installs whatever this checkout still lacks. With nothing missing it is quick, and needs no privileges.
import { installElectron } from './setup/electron.mjs';
import { installNpmPackages } from './setup/npm-packages.mjs';
import { enableSandbox } from './setup/sandbox.mjs';
import { installSystemPackages } from './setup/system-packages.mjs';

// A failed step does not stop the others, so that one run names everything that is left to do.
const problems = [];
for (const step of [installNpmPackages, installSystemPackages, installElectron, enableSandbox]) {
  try {
    step();
  } catch (error) {
    problems.push(error.message);
  }
}

if (problems.length === 0) {
  console.log('Set-up is complete.');
} else {
  console.error(`\nSet-up is not complete.\n\n${problems.join('\n\n')}\n`);
  process.exitCode = 1;
}

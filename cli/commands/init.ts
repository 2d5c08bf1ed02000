import { existsSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { distFile } from '../../runner/dist.ts';
import { UsageError } from '../../runner/errors.ts';
import { acceptChanges } from '../../runner/golden/accept.ts';
import { goldenFolder } from '../../runner/golden/folder.ts';
import { findPending } from '../../runner/golden/pending.ts';
import { isInside, portablePath } from '../../runner/paths.ts';
import { loadScenario } from '../../runner/project/load.ts';
import { findRoot, loadProject, PROJECT_FILE } from '../../runner/project/project.ts';
import { runSuite } from '../../runner/suite/suite.ts';
import { escapePlaceholders } from '../../shared/scenario/placeholders.ts';
import { EXIT } from '../exit-codes.ts';
import { interruption } from '../interruption.ts';
import type { Call } from '../options.ts';
import { stdoutColors } from '../output/colors.ts';
import { failureReport } from '../output/failure.ts';
import { print, printIssues, showPath } from '../output/print.ts';

const PROJECT = `# This file marks the project's root. Every scenario inherits the keys under defaults.
defaults:
  timeout: 5s
`;

const GREETER = `description: Greets whoever types a name
target:
  command:
    # Put your own program here, such as [./bin/app, --flag]. It never runs through a shell.
    argv: [node, greet.mjs]
files:
  greet.mjs: |
    import { createInterface } from 'node:readline/promises';
    const terminal = createInterface({ input: process.stdin, output: process.stdout });
    const name = await terminal.question('Your name: ');
    console.log(\`Hello, \${name}!\`);
    terminal.close();
golden: true
steps:
  - waitForText: "Your name:"
  - sendText: Ada
  - capture: typed
  - sendKeys: Enter
  - waitForText: Hello, Ada!
  - assertProcessExited: 0
`;

/** The program starts in an empty workspace, so an argument that names one of the project's files needs its full path. */
function startScenario(argv: string[], root: string): string {
  const words = argv.map((word, index) => {
    const isProjectFile =
      (index > 0 || /[\\/]/.test(word)) && word !== '' && existsSync(word) && isInside(root, resolve(word));
    const inProject = escapePlaceholders(portablePath(root, resolve(word)));
    return JSON.stringify(isProjectFile ? `\${{ project }}/${inProject}` : escapePlaceholders(word));
  });
  return `description: Starts and draws its first screen
target:
  command:
    argv: [${words.join(', ')}]
golden: true
steps:
  # Go on with steps such as "sendText: hello", "sendKeys: [Enter]" and "waitForText: Saved".
  - waitForText: { regex: '\\S' }
  - capture: start
`;
}

/** Lets editors complete and check a file, where ttyproof is installed in the project. */
function schemaComment(name: string, root: string): string {
  const schema = distFile(`${name}.schema.json`);
  return isInside(root, schema) ? `# yaml-language-server: $schema=${portablePath(process.cwd(), schema)}\n` : '';
}

export async function init(call: Call): Promise<number> {
  const argv = [...call.paths, ...call.rest];
  const root = findRoot(process.cwd()) ?? process.cwd();
  const file = resolve(`${basename(argv[0] ?? 'hello').replace(/[^\w-].*/, '') || 'app'}.scenario.yaml`);
  const taken = [file, goldenFolder({ file })].find((path) => existsSync(path));
  if (taken) throw new UsageError(`${showPath(taken)} exists already, and init overwrites nothing`);
  const create = (path: string, content: string): void => {
    writeFileSync(path, content, { flag: 'wx' });
    print(`Created ${showPath(path)}`);
  };
  if (!existsSync(join(root, PROJECT_FILE))) create(join(root, PROJECT_FILE), schemaComment('project', root) + PROJECT);
  create(file, schemaComment('scenario', root) + (argv.length > 0 ? startScenario(argv, root) : GREETER));

  const loaded = loadScenario(loadProject(root), file);
  if (loaded.issues) {
    printIssues(loaded.issues);
    return EXIT.invalid;
  }
  const [result] = await runSuite([loaded], { signal: interruption() });
  if (!result?.problems.every(({ kind, note }) => note || kind === 'golden')) {
    print(
      [
        '',
        'Its first run failed. Edit the scenario, then: ttyproof run',
        '',
        ...(result ? failureReport(result, stdoutColors()) : []),
      ].join('\n'),
    );
    return EXIT.failed;
  }
  acceptChanges(findPending([loaded]), 'The first goldens, taken by ttyproof init.');
  print(`Created ${showPath(goldenFolder(loaded))} from its first run\n\nNext: ttyproof run`);
  return EXIT.passed;
}

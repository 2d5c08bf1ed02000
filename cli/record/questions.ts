import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

/** Undefined if the person interrupts or the terminal goes away. */
async function ask(question: string, echoes: boolean, signal: AbortSignal): Promise<string | undefined> {
  const output = echoes ? process.stdout : new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  if (!echoes) process.stdout.write(question);
  const closed = new Promise<undefined>((resolve) => reader.once('close', () => resolve(undefined)));
  const answer = await Promise.race([reader.question(question, { signal }).catch(() => undefined), closed]);
  reader.close();
  if (!echoes || answer === undefined) process.stdout.write('\n');
  return answer;
}

/** Throws if the person interrupts it, which is neither a yes nor a no. */
export async function confirm(question: string, preset: boolean, signal: AbortSignal): Promise<boolean> {
  const answer = await ask(`${question} ${preset ? '[Y/n]' : '[y/N]'} `, true, signal);
  if (answer === undefined) throw new Interrupted();
  return answer.trim() === '' ? preset : /^y/i.test(answer.trim());
}

export async function askSecret(name: string, signal: AbortSignal): Promise<string> {
  const answer = await ask(`The steps type the secret ${name}. Its value: `, false, signal);
  if (answer === undefined) throw new Interrupted();
  return answer;
}

export class Interrupted extends Error {}

// The other side of a Worker.
import { setMaxListeners } from 'node:events';
import { runScenario } from '../run/scenario-run.ts';
import type { WorkerReply, WorkerRequest } from './workers.ts';

const interruption = new AbortController();
setMaxListeners(0, interruption.signal);

function reply(message: WorkerReply): void {
  if (process.connected) process.send?.(message, undefined, undefined, () => {});
}

process.on('message', async (request: WorkerRequest) => {
  if (request === 'interrupt') interruption.abort();
  else reply({ id: request.id, result: await runScenario(request.plan, { signal: interruption.signal }) });
});
// Ctrl+C reaches the whole process group, and the runs must still leave their evidence.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => interruption.abort());
reply('ready');

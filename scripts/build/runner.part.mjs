import { bundleForNode } from './bundle.mjs';

export default () => bundleForNode({ reaper: 'runner/process/reaper.ts', worker: 'runner/suite/worker-main.ts' });

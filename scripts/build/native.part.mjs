import { readFileSync } from 'node:fs';
import { bundleForNode, publish } from './bundle.mjs';

export default async () => {
  await bundleForNode({ bridge: 'runner/native/bridge/client.ts' });
  publish('dist/recorder.swift', readFileSync('runner/native/macos/recorder.swift'));
};

/// <reference path="./x11.d.ts" />
import { connect } from 'node:net';
import x11, { type Callback, type Client, type Composite, type Damage, type Display, type Options } from 'x11';
import { BlockedError } from '../../errors.ts';
import type { Scope } from '../scope.ts';
import { ServiceEndedError } from '../tool.ts';

export interface Connection {
  client: Client;
  root: number;
  composite: Composite;
  damage: Damage;
}

/** One request of the x11 package, as a promise. */
export function request<Value>(send: (done: Callback<Value>) => void): Promise<Value> {
  return new Promise((resolve, reject) => {
    send((error, value) => {
      if (error) reject(error);
      else resolve(value);
      return true;
    });
  });
}

/** The socket of a display on this machine. */
export function socketPath(display: string): string | undefined {
  const number = /^(?:unix)?:(\d+)(?:\.\d+)?$/.exec(display)?.[1];
  return number && `/tmp/.X11-unix/X${number}`;
}

function extension<Extension>(client: Client, name: string): Promise<Extension> {
  return request<Extension>((done) => client.require(name, done)).catch(() => {
    throw new BlockedError(
      `The X display lacks the ${name} extension, which capturing one window needs. Unset DISPLAY to use a private Xvfb.`,
    );
  });
}

export async function connectToDisplay(scope: Scope, name: string, auth?: Options['auth']): Promise<Connection> {
  const path = socketPath(name);
  // Given no stream, the package falls back to TCP when a local socket is missing.
  const stream = path ? connect(path).on('error', () => {}) : undefined;
  scope.defer(() => stream?.destroy());
  const { client, screen } = await scope.wait(
    request<Display>((done) => {
      const opening = x11.createClient({ display: name, stream, auth, shm: false, disableBigRequests: true }, done);
      // A refusal comes as an event. So does the error of a request with no reply, which the next reply shows too.
      opening.on('error', (error: Error) => done(error, undefined as never));
      scope.defer(() => opening.stream?.destroy());
    }),
  );
  client.on('end', () => scope.fail(new ServiceEndedError('the X display went away')));
  // The package shares one atom cache among all connections, though each server numbers its own.
  client.atoms = {};
  const [composite, damage] = await scope.wait(
    Promise.all([extension<Composite>(client, 'composite'), extension<Damage>(client, 'damage')]),
  );
  const root = screen[Number(client.screenNum)]?.root;
  if (root === undefined) throw new Error('it has no such screen');
  return { client, root, composite, damage };
}

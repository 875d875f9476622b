import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { PLAYGROUND_URL } from './urls';

/** The names of this machine. A page elsewhere can point a name of its own at it, to read from it. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Serves a built site to this machine alone, with the learner's chapters as they are just now. */
export async function serveSite(
  folder: string,
  port: number,
  learnerBundle: () => Promise<string>,
): Promise<Server> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const send = (status: number, type: string, text: string): void => {
      const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' };
      response.writeHead(status, headers).end(text);
    };
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      send(403, 'text/plain', 'This preview answers only to 127.0.0.1 and localhost.');
    } else if (request.url?.split('?')[0] === `${PLAYGROUND_URL}learner.js`) {
      learnerBundle().then(
        (script) => send(200, 'text/javascript', script),
        (error: unknown) => send(500, 'text/plain', String(error)),
      );
    } else {
      files(request, response, () => send(404, 'text/plain', 'There is no such page.'));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

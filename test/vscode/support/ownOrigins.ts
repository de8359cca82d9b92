// Desktop VS Code gives each webview its own origin, and so its own process and focus. code-server serves
// them from the workbench's origin. This relay on loopback edits the workbench page to behave as the desktop.
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

/** Playwright turns storage partitioning off, which denies a webview its service worker. This list replaces its own. */
export const OWN_ORIGIN_FLAGS = [
  '--site-per-process',
  '--disable-features=Translate,MediaRouter,OptimizationHints,HttpsUpgrades,PaintHolding,LensOverlay,AimEnabled,NetworkTimeServiceQuerying,PreconnectToSearch,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

export async function relayWithOwnOrigins(serverAddress: string) {
  const [host, port] = serverAddress.split(':');
  const ignore = () => undefined;

  const relay = createServer(async (asked, answer) => {
    const isPage = new URL(asked.url, 'http://localhost').pathname === '/';
    // The page must be readable here, and compressing the rest only costs time on loopback.
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const upstream = request({ host, port, path: asked.url, method: asked.method, headers });
    pipeline(asked, upstream, ignore);
    const [reply] = await once(upstream, 'response').catch(() => []);
    if (!reply) answer.destroy();
    else if (!isPage) pipeline(reply, answer.writeHead(reply.statusCode, reply.headers), ignore);
    else {
      const page = await withOwnOrigins(reply, relay.address().port);
      answer.writeHead(reply.statusCode, page.headers).end(page.html);
    }
  });

  relay.on('upgrade', (asked, browser, firstBytes) => {
    const server = connect({ host, port: Number(port), noDelay: true });
    const fields = Object.entries(asked.headers).map((field) => field.join(': '));
    server.write([`GET ${asked.url} HTTP/1.1`, ...fields, '', ''].join('\r\n'));
    server.write(firstBytes);
    pipeline(browser, server, browser, ignore);
  });

  await once(relay.listen(0, host), 'listening');
  return {
    address: `${host}:${relay.address().port}`,
    close() {
      relay.close();
      relay.closeAllConnections();
    },
  };
}

/** VS Code puts each webview's id in place of `{{uuid}}`. A browser takes any `*.localhost` to be loopback. */
async function withOwnOrigins(reply: IncomingMessage, port: number) {
  const origin = (name: string) => `http://${name}.localhost:${port}`;
  const html = (await text(reply)).replace(/(?<=webviewEndpoint&quot;:&quot;)\.?/, `${origin('{{uuid}}')}/`);
  const policy = String(reply.headers['content-security-policy'] ?? '');
  const headers = {
    ...reply.headers,
    'content-length': Buffer.byteLength(html),
    'content-security-policy': policy.replace('frame-src', `frame-src ${origin('*')}`),
  };
  return { html, headers };
}

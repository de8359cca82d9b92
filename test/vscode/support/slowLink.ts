import { connect, createServer, type Socket } from 'node:net';

/** A relay on loopback in front of the test's own server. It holds each byte back by `delay` ms, each way. */
export async function slowLinkTo(address: string) {
  const [host, port] = address.split(':');
  const sockets = new Set<Socket>();
  const relay = (from: Socket, to: Socket) => {
    let sent = Promise.resolve();
    const later = (send: () => void) => {
      const due = new Promise((resolve) => setTimeout(resolve, link.delay));
      sent = sent.then(() => due).then(send);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  };
  const server = createServer((near) => {
    const far = connect(Number(port), host);
    relay(near, far);
    relay(far, near);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const link = {
    delay: 0,
    address: `127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return link;
}

import { serve, type Call } from '../worker/jobs';

self.onmessage = ({ data }: MessageEvent<Call>) =>
  serve(data, (reply, transfer) => self.postMessage(reply, { transfer }));

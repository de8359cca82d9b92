import { serve, type Call } from '../worker/serve';

self.onmessage = ({ data }: MessageEvent<Call>) => serve(data, (reply) => self.postMessage(reply));

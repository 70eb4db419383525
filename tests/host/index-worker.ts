import { indexNote } from './model/index-note';

self.onmessage = ({ data, ports }: MessageEvent<string[]>) => ports[0]?.postMessage(data.map(indexNote));

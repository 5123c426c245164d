import { replayPath } from '../../../shared/replay/api.ts';
import { ReplayError, type ReplayFault } from '../../../shared/replay/errors.ts';
import { checkReplaySize, decodeReplay, type Replay } from '../../../shared/replay/file.ts';
import { request } from '../state/request.ts';

export type LoadFault = ReplayFault | 'missing' | 'unreachable';

/** `source` is a replay's id on this server, or a file. Never rejects. */
export async function loadReplay(source: string | File): Promise<Replay | LoadFault> {
  try {
    const blob = typeof source === 'string' ? await download(source) : source;
    if (typeof blob === 'string') return blob;
    checkReplaySize(blob.size);
    return decodeReplay(new Uint8Array(await blob.arrayBuffer()));
  } catch (error) {
    return error instanceof ReplayError ? error.fault : 'unreachable';
  }
}

async function download(replayId: string): Promise<Blob | LoadFault> {
  const response = await request(replayPath(replayId));
  if (response.ok) return response.body;
  return response.status === 404 ? 'missing' : 'unreachable';
}

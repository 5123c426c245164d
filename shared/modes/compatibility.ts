import { PROTOCOL_VERSION } from '../protocol/messages.ts';
import { modes } from './registry.ts';

/** A client and a server can play together only if this is the same on both. */
export const compatibility: string = [PROTOCOL_VERSION, ...modes.map((mode) => `${mode.id}.${mode.rulesVersion}`)].join(
  ' ',
);

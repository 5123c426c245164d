import { PROTOCOL_VERSION } from '../protocol/messages.ts';
import { allRules } from './registry.ts';

/** A client and a server can play together only if this is the same on both. */
export const compatibility: string = [
  PROTOCOL_VERSION,
  ...allRules.map((rules) => `${rules.id}.${rules.rulesVersion}`),
].join(' ');

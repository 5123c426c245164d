import type { TwistId } from '../ids.ts';
import { canyon } from './canyon.ts';
import { convoy } from './convoy.ts';
import { darkness } from './darkness.ts';
import { goldRush } from './gold-rush.ts';
import { hunt } from './hunt.ts';
import { meteors } from './meteors.ts';
import { relay } from './relay.ts';
import { swarm } from './swarm.ts';
import type { Twist } from './twist.ts';

export const twists: Readonly<Record<TwistId, Twist>> = {
  swarm,
  convoy,
  meteors,
  darkness,
  hunt,
  goldRush,
  relay,
  canyon,
};

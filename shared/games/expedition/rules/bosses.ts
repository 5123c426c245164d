import type { Random } from '../../../math/random.ts';
import type { Attack } from '../../../shooter/script/attack.ts';
import type { Boss, Stage } from '../../../shooter/script/stage.ts';
import { LAST_SECTOR, SECTORS_PER_BOSS } from '../ids.ts';

/** An attack has less time here than in the Campaign, where a boss's last has the most health. */
const MAX_FINALE_HP = 3800;

/** A setting's boss, with its own attacks and team attacks in turn. Each boss of a run has one more than the last. */
export function drawBoss({ boss }: Stage, number: number, random: Random, teamAttacks: readonly Attack[]): Boss {
  const rank = Math.min(number, LAST_SECTOR) / SECTORS_PER_BOSS;
  const own = random.shuffled(boss.attacks.slice(0, -1));
  const team = [...teamAttacks];
  const attacks = Array.from({ length: rank + 1 }, (_, index) => (index % 2 === rank % 2 && team.shift()) || own.pop());
  const finale = boss.attacks.at(-1) as Attack;
  return {
    kind: boss.kind,
    attacks: [...(attacks as Attack[]), { ...finale, hp: Math.min(finale.hp, MAX_FINALE_HP) }],
  };
}

import { boards } from './boards.ts';
import { choice } from './choice.ts';
import { couch } from './couch.ts';
import { field } from './field.ts';
import { home } from './home.ts';
import { kept } from './kept.ts';
import { learn } from './learn.ts';
import { match } from './match.ts';
import { pad } from './pad.ts';
import { page } from './page.ts';
import { party } from './party.ts';

export const english = {
  ...home,
  ...learn,
  ...page,
  ...match,
  ...couch,
  ...field,
  ...choice,
  ...boards,
  ...kept,
  ...pad,
  ...party,
} as const;
export type TextKey = keyof typeof english;

import { boards } from './boards.ts';
import { field } from './field.ts';
import { home } from './home.ts';
import { match } from './match.ts';
import { page } from './page.ts';

export const english = { ...home, ...page, ...match, ...field, ...boards } as const;
export type TextKey = keyof typeof english;
